import { html, render } from 'lit';
import type { Page } from './page.js';

/** The page's one dialog. */
export class Dialog {
  readonly element = document.createElement('dialog');
  #title = '';

  constructor(private readonly page: Page) {
    this.element.setAttribute('aria-labelledby', 'dialog-title');
    // Whatever it held may have been running.
    this.element.addEventListener('close', () => {
      if (!this.isOpen) this.show(undefined);
    });
  }

  get isOpen(): boolean {
    return this.element.open;
  }

  /** `kind` is its class. */
  open(kind: string, title: string, content: unknown): void {
    this.element.className = kind;
    this.#title = title;
    this.show(content);
    this.element.showModal();
  }

  show(content: unknown): void {
    const close = (): void => {
      this.element.close();
    };
    render(
      html`<div class="dialog-head">
          <h2 id="dialog-title">${this.#title}</h2>
          <button class="button small" @click=${close}>${this.page.words.close}</button>
        </div>
        ${content}`,
      this.element,
    );
  }
}

// Lets the text around an element drive it, with no script of the author's:
//
//   <p data-ptw-for="ID" data-ptw-step="cell:0,2">   takes it to a step, from the middle of the window
//   <span data-ptw-for="ID" data-ptw-cell="0,2">     lights a cell, under the pointer or the focus
import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { cellNamed } from '../state/step-names.js';

interface Driven {
  readonly goTo: (step: string) => void;
  readonly light: (cell: string | undefined) => void;
}

/** It keeps no list of paragraphs, since a host may replace them at any time. */
export class HostText implements ReactiveController {
  #listening: AbortController | undefined;
  #current: HTMLElement | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly driven: Driven,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const root = this.host.getRootNode();
    const options = { signal, capture: true, passive: true };
    for (const target of new Set([root, this.host.ownerDocument]))
      target.addEventListener('scroll', this.#follow, options);
    for (const type of ['pointerover', 'pointerout', 'focusin', 'focusout'])
      root.addEventListener(type, this.#point, options);

    const observer = new MutationObserver(this.#adopt);
    observer.observe(root, { childList: true, subtree: true });
    signal.onabort = () => {
      observer.disconnect();
    };
    queueMicrotask(this.#adopt);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  #own(attribute: string): HTMLElement[] {
    const { id, isConnected } = this.host;
    if (!id || !isConnected) return [];
    const root = this.host.getRootNode() as ParentNode;
    return [
      ...root.querySelectorAll<HTMLElement>(`[data-ptw-for="${CSS.escape(id)}"][${attribute}]`),
    ];
  }

  /** Takes up text that has just come. A page may open in the middle of it. */
  readonly #adopt = (): void => {
    for (const span of this.#own('data-ptw-cell'))
      if (span.tabIndex < 0 && !span.hasAttribute('tabindex')) span.tabIndex = 0;
    // Asking how far the page is scrolled makes the browser lay it out.
    if (this.#own('data-ptw-step').length === 0) return;
    if ((this.host.ownerDocument.scrollingElement?.scrollTop ?? 0) > 0) this.#follow();
  };

  /** The last paragraph that has reached the middle counts, so that a jump misses none. */
  readonly #follow = (): void => {
    const middle = (this.host.ownerDocument.defaultView?.innerHeight ?? 0) / 2;
    const reached = this.#own('data-ptw-step').findLast((paragraph) => {
      const { top, height } = paragraph.getBoundingClientRect();
      return height > 0 && top <= middle;
    });
    if (reached === this.#current) return;
    this.#current?.removeAttribute('data-ptw-current');
    this.#current = reached;
    reached?.setAttribute('data-ptw-current', '');
    if (reached) this.driven.goTo(reached.dataset.ptwStep ?? '');
  };

  readonly #point = ({ type, target }: Event): void => {
    const span = this.#own('data-ptw-cell').findLast((own) => own.contains(target as Node));
    if (span)
      this.driven.light(type.endsWith('out') ? undefined : cellNamed(span.dataset.ptwCell ?? ''));
  };
}

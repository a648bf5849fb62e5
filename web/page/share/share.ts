import { html, nothing, type TemplateResult } from 'lit';
import { loadCore } from '../../../wasm/internal.js';
import { ExportError, ExportSource } from '../../figures/source.js';
import { games, inputNames } from '../../games/list.js';
import { Store } from '../../state/store.js';
import type { PageWords } from '../../words/words.js';
import { fragmentOf, isLocal, sectionOf, type Attributes } from '../address.js';
import type { Dialog } from '../dialog.js';
import { embed } from '../embed.js';
import { offlineCopy } from '../offline.js';
import type { Page } from '../page.js';
import { downloads, save, type Download } from './downloads.js';
import { snippetsFor, type Snippets } from './snippets.js';

/** The Share dialog: links, snippets and files for the view that the page showed on opening. */
export class Share {
  #attributes: Attributes = {};
  #preview: HTMLElement | undefined;
  #status = '';
  #copied: keyof Snippets | undefined;
  #job: { cancel: AbortController; progress: number } | undefined;

  constructor(
    private readonly page: Page,
    private readonly dialog: Dialog,
  ) {
    dialog.element.addEventListener('close', () => {
      this.#job?.cancel.abort();
      this.#job = undefined;
    });
  }

  get #words(): PageWords['share'] {
    return this.page.words.share;
  }

  readonly open = (): void => {
    this.page.element.pause();
    this.#attributes = this.page.view;
    this.#preview = sectionOf(this.#attributes) ? undefined : embed(this.#attributes);
    this.#copied = undefined;
    this.#status = '';
    this.dialog.open('sharing', this.#words.title, this.#content());
  };

  #say(status: string): void {
    this.#status = status;
    this.dialog.show(this.#content());
  }

  #content(): TemplateResult {
    const words = this.#words;
    const page = new URL(location.href);
    const snippets = snippetsFor(this.#attributes, page, this.page.game.title, this.page.tag);
    const saveOffline = (): void => {
      const name = 'predict-the-winner.html';
      save(name, offlineCopy(fragmentOf(this.#attributes)));
      if (!this.#job) this.#say(words.saved(name));
    };
    return html`<section>
        ${this.#preview ? html`<div class="preview" inert>${this.#preview}</div>` : nothing}
        ${this.page.destination === 'watch' ? this.#downloads() : html`<p class="notice">${words.onlyWatch}</p>`}
        <div class="line">
          <span>${words.offline}</span
          ><button class="button small" aria-label="${words.offline}: HTML" @click=${saveOffline}>
            HTML
          </button>
        </div>
      </section>
      <section>
        ${isLocal(page) ? html`<p class="notice">${words.local}</p>` : nothing}
        ${snippets.link ? nothing : html`<p class="notice">${this.page.words.tooLongForLink}</p>`}
        ${(['link', 'iframe', 'element'] as const).map((name) => this.#snippet(name, snippets[name]))}
      </section>
      <div class="line progress">
        <span role="status">${this.#status}</span>
        ${
          this.#job
            ? html`<progress aria-label=${words.working} value=${this.#job.progress}></progress>
                <button class="button small" @click=${() => this.#job?.cancel.abort()}>
                  ${words.cancel}
                </button>`
            : nothing
        }
      </div>`;
  }

  #snippet(name: keyof Snippets, text: string | undefined): TemplateResult | typeof nothing {
    if (!text) return nothing;
    const words = this.#words;
    const copy = async (): Promise<void> => {
      this.dialog.element.querySelector<HTMLTextAreaElement>(`#${name}`)?.select();
      try {
        await navigator.clipboard.writeText(text);
        this.#copied = name;
        this.#say(this.page.elementWords.code.copied);
      } catch {
        this.#say(words.copyByHand);
      }
    };
    const { copied, copy: label } = this.page.elementWords.code;
    return html`<div class="line">
        <label for=${name}>${words.snippets[name]}</label>
        <button class="button small" aria-describedby=${name} @click=${copy}>
          ${this.#copied === name ? copied : label}
        </button>
      </div>
      <textarea id=${name} readonly rows=${name === 'link' ? 2 : 4} .value=${text}></textarea>`;
  }

  #downloads(): TemplateResult {
    const group = (name: keyof typeof downloads): TemplateResult =>
      this.#downloadGroup(this.#words.groups[name], downloads[name]);
    return html`${group('step')} ${group('run')}
      <details>
        <summary>${this.page.elementWords.options.more}</summary>
        ${group('table')} ${group('steps')}
      </details>`;
  }

  #downloadGroup(title: string, group: readonly Download[]): TemplateResult {
    const button = (download: Download): TemplateResult =>
      html`<button
        class="button small"
        aria-label="${title}: ${download.format}"
        @click=${() => this.#download(download)}
      >
        ${download.format}
      </button>`;
    return html`<div class="line"><span>${title}</span>${group.map(button)}</div>`;
  }

  async #download({ file, make }: Download): Promise<void> {
    const words = this.#words;
    this.#job?.cancel.abort();
    const job = { cancel: new AbortController(), progress: 0 };
    this.#job = job;
    this.#say(words.working);
    const onProgress = (share: number): void => {
      job.progress = share;
      this.#say(words.working);
    };

    const name = `predict-the-winner-${file}`;
    let status = words.saved(name);
    try {
      save(name, await make(await this.#source(), { signal: job.cancel.signal, onProgress }));
    } catch (error) {
      if (error instanceof ExportError) status = error.message;
      else status = job.cancel.signal.aborted ? words.cancelled : words.failed(String(error));
    }
    if (this.#job !== job) return;
    this.#job = undefined;
    this.#say(status);
  }

  /** A figure has no system theme to follow, so it takes the one that the page has now. */
  async #source(): Promise<ExportSource> {
    const store = new Store(await loadCore(), games);
    const { game, step, cell, ...settings } = this.#attributes;
    const input = Object.fromEntries(inputNames.map((name) => [name, settings[name]]));
    const { theme } = document.documentElement.dataset;
    store.apply({ game, input, step, cell, settings: { ...settings, autoplay: false, theme } });
    return new ExportSource(store, this.page.language);
  }
}

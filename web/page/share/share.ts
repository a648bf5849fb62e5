import { html, nothing, type TemplateResult } from 'lit';
import { png } from '../../figures/raster.js';
import { ExportError } from '../../figures/source.js';
import { button } from '../../views/buttons.js';
import { save } from '../../views/files.js';
import type { PageWords } from '../../words/words.js';
import { defined, fragmentOf, isLocal, sectionOf, type Attributes } from '../address.js';
import { copyField } from '../copy-field.js';
import type { Dialog } from '../dialog.js';
import { embed } from '../embed.js';
import { offlineCopy } from '../offline.js';
import type { Page } from '../page.js';
import { addressOf, orderOf } from '../worksheets/order.js';
import { downloads, type Download } from './downloads.js';
import { sourceOf } from './figure-source.js';
import { snippetsFor, type Snippets } from './snippets.js';

/**
 * A game is shared with its moves, and the editor with its program. Worksheets are shared as
 * students get them, with all that makes the same ones.
 */
function viewToShare(page: Page): Attributes {
  if (!sectionOf(page.parameters)) {
    const work = Object.entries(page.element.work).map(
      ([name, value]) => [name, value || undefined] as const,
    );
    // Those who get a game want to see it, and can still open its rules.
    const mode = page.destination === 'rules' ? { mode: 'watch', step: 'filled' } : {};
    return defined({ ...page.view, ...Object.fromEntries(work), ...mode });
  }
  if (page.destination !== 'worksheets') return page.view;
  const order = orderOf(page);
  const { rules, 'rules-language': language } = page.view;
  const own = typeof order === 'string' ? page.view : addressOf(order, page);
  return defined({ ...own, paper: 'sheets', 'rules-language': language, rules });
}

/** The Share dialog: links, snippets and files for the view that the page showed on opening. */
export class Share {
  #attributes: Attributes = {};
  /** The steps that the animation and the slides take, where those are not the view's own. */
  #stretch: Attributes = {};
  #preview: HTMLElement | undefined;
  #status = '';
  #chosen: keyof Snippets | undefined;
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
    this.#attributes = viewToShare(this.page);
    this.#stretch = {};
    // It has none of the page's notes, so it shows just what the link will.
    // Rules that wait for a press must not run here either.
    const hasPreview = !sectionOf(this.#attributes) && !this.page.element.store?.isWaiting;
    this.#preview = hasPreview ? embed(this.#attributes) : undefined;
    this.#status = '';
    this.dialog.open('sharing', this.#words.title, this.#content());
  };

  readonly #say = (status: string): void => {
    this.#status = status;
    this.dialog.show(this.#content());
  };

  #content(): TemplateResult {
    const words = this.#words;
    const page = new URL(location.href);
    const snippets = snippetsFor(this.#attributes, page, this.page.title, this.page.tag);
    const saveOffline = async (): Promise<void> => {
      const name = 'predict-the-winner.html';
      save(name, await offlineCopy(fragmentOf(this.#attributes)));
      if (!this.#job) this.#say(words.saved(name));
    };
    return html`<section>
        ${this.#preview ? html`<div class="preview" inert>${this.#preview}</div>` : nothing}
        ${this.#attributes['rules-language'] === 'python' ? html`<p class="notice">${words.pythonRules}</p>` : nothing}
        ${isLocal(page) ? html`<p class="notice">${words.local}</p>` : nothing}
        ${snippets.iframe ? nothing : html`<p class="notice">${this.page.words.tooLongForLink}</p>`}
        ${this.#snippet(snippets)}
      </section>
      <section>
        ${this.#downloads()}
        <div class="line">
          <span>${words.offline}</span
          ><button class="button small" aria-label="${words.offline}: HTML" @click=${saveOffline}>
            HTML
          </button>
        </div>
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

  /** Whoever has come by the students' link is not offered the key. */
  get #snippetNames(): (keyof Snippets)[] {
    const { destination, parameters } = this.page;
    if (destination !== 'worksheets') return ['link', 'iframe', 'element'];
    return parameters.paper === 'sheets' ? ['sheets', 'iframe'] : ['sheets', 'key', 'iframe'];
  }

  /** One text at a time, with a switch between them. */
  #snippet(snippets: Snippets): unknown {
    const { snippets: names, uses } = this.#words;
    const offered = this.#snippetNames.filter((name) => snippets[name]);
    const chosen = offered.find((name) => name === this.#chosen) ?? offered[0];
    if (!chosen) return nothing;
    const segment = (name: keyof Snippets): TemplateResult => {
      const choose = (): void => {
        this.#chosen = name;
        this.#say('');
      };
      return button(names[name], choose, { kind: 'button small', pressed: name === chosen });
    };
    const heading = html`<span class="segments">${offered.map(segment)}</span>`;
    const field = { id: chosen, text: snippets[chosen] ?? '', label: names[chosen], heading };
    return html`${copyField(this.page, { ...field, say: this.#say })}
      <p class="use">${uses[chosen]}</p>`;
  }

  #downloads(): TemplateResult {
    const { destination, elementWords } = this.page;
    const words = this.#words;
    if (destination === 'lesson') return this.#group('lesson');
    if (!['watch', 'rules'].includes(destination) || this.page.element.store?.isWaiting)
      return html`<p class="notice">${words.onlyWatch}</p>`;
    const copy = button(words.copyImage, () => void this.#copyImage(), { kind: 'button small' });
    return html`${this.#group('step', copy)}
      <div class="line" role="group" aria-label=${words.stretch.label}>
        <span aria-hidden="true">${words.stretch.label}</span
        >${this.#bound('from')}${this.#bound('to')}
      </div>
      ${this.#group('run')} ${this.#group('slides')}
      <details>
        <summary>${elementWords.options.more}</summary>
        ${this.#group('table')} ${this.#group('steps')}
      </details>`;
  }

  #bound(name: 'from' | 'to'): TemplateResult {
    const { stepCount } = this.page.element;
    const take = ({ target }: Event): void => {
      const { value } = target as HTMLInputElement;
      this.#stretch = { ...this.#stretch, [name]: value || (this.#attributes[name] ?? '') };
    };
    return html`<label class="bound">
      ${this.#words.stretch[name]}
      <input
        type="number"
        min="0"
        max=${stepCount}
        placeholder=${this.#attributes[name] ?? (name === 'from' ? 0 : stepCount)}
        @input=${take}
      />
    </label>`;
  }

  #group(name: keyof typeof downloads, extra?: unknown): TemplateResult {
    const title = this.#words.groups[name];
    const offer = (download: Download): TemplateResult =>
      html`<button
        class="button small"
        aria-label="${title}: ${download.format}"
        @click=${() => this.#download(download, name !== 'step')}
      >
        ${download.format}
      </button>`;
    return html`<div class="line"><span>${title}</span>${extra}${downloads[name].map(offer)}</div>`;
  }

  async #download({ file, make }: Download, isStretch: boolean): Promise<void> {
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
      const source = await sourceOf(
        { ...this.#attributes, ...(isStretch && this.#stretch) },
        this.page,
      );
      const made = await make(source, { signal: job.cancel.signal, onProgress }, this.page);
      if (made === undefined) status = words.printing;
      else save(name, made);
    } catch (error) {
      status = job.cancel.signal.aborted ? words.cancelled : this.#describe(error);
    }
    if (this.#job !== job) return;
    this.#job = undefined;
    this.#say(status);
  }

  /** Safari allows the clipboard only within the click, so the item gets a promise of the picture. */
  async #copyImage(): Promise<void> {
    const image = sourceOf(this.#attributes, this.page).then(png);
    const copy = async (): Promise<void> =>
      navigator.clipboard.write([new ClipboardItem({ 'image/png': image })]);
    const outcomes = await Promise.allSettled([image, copy()]);
    const failure = outcomes.find((outcome) => outcome.status === 'rejected');
    this.#say(failure ? this.#describe(failure.reason) : this.#words.imageCopied);
  }

  #describe(error: unknown): string {
    return error instanceof ExportError ? error.message : this.#words.failed(String(error));
  }
}

import { html, nothing, type LitElement, type ReactiveController, type TemplateResult } from 'lit';
import type { Editor, EditorContent, EditorListeners } from '../../side-files/editor.js';
import { MissingSideFile, sideFile } from '../../side-files/side-files.js';
import type { Words } from '../../words/words.js';

/** Keeps the editor in its place. Its file is loaded when it is first drawn. */
export class EditorSlot implements ReactiveController {
  readonly #host: LitElement;
  #file: typeof import('../../side-files/editor.js') | MissingSideFile | 'loading' | undefined;
  #editor: Editor | undefined;
  #drawn: (EditorContent & { listeners: EditorListeners }) | undefined;
  #listeners: EditorListeners | undefined;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  render(content: EditorContent, listeners: EditorListeners, { program }: Words): TemplateResult {
    this.#drawn = { ...content, listeners };
    if (!this.#file) void this.#load();
    const missing = this.#file instanceof MissingSideFile ? this.#file.file : undefined;
    const notice = (file: string): TemplateResult =>
      html`<p role="alert">${program.notRun.missingFile(file)} ${program.notRun.putBeside}</p>`;
    return html`${missing ? notice(missing) : nothing}
      <div class="editor" part="editor"></div>`;
  }

  hostUpdate(): void {
    this.#drawn = undefined;
  }

  hostUpdated(): void {
    const [file, drawn] = [this.#file, this.#drawn];
    const slot = drawn && this.#host.renderRoot.querySelector('.editor');
    if (this.#editor?.element.parentElement !== slot) this.hostDisconnected();
    if (!slot || typeof file !== 'object' || file instanceof MissingSideFile) return;

    const { listeners, ...content } = drawn;
    this.#listeners = listeners;
    this.#editor ??= new file.Editor(slot, {
      edited: (source, edit) => this.#listeners?.edited(source, edit),
      pasted: (text) => this.#listeners?.pasted(text) ?? false,
      run: () => this.#listeners?.run(),
    });
    this.#editor.show(content);
  }

  hostDisconnected(): void {
    this.#editor?.destroy();
    this.#editor = undefined;
  }

  async #load(): Promise<void> {
    this.#file = 'loading';
    this.#file = await sideFile('editor').catch((error: unknown) => {
      if (error instanceof MissingSideFile) return error;
      throw error;
    });
    this.#host.requestUpdate();
  }
}

// The dialog that sets a problem as homework: a link, and a zip for a course site.
import { strToU8, zipSync, type Zippable } from 'fflate';
import { html, nothing, type TemplateResult } from 'lit';
import type { JudgeProblem } from '../../../wasm/internal.js';
import { languageNames, type CodeLanguage } from '../../judge/languages.js';
import { MissingSideFile, sideFileScript, sideFilesFor } from '../../side-files/side-files.js';
import { button, select } from '../../views/buttons.js';
import { save } from '../../views/files.js';
import { baseOf, defined, fitsInLink, fragmentOf, isLocal } from '../address.js';
import { copyField } from '../copy-field.js';
import type { Dialog } from '../dialog.js';
import { offlineCopy } from '../offline.js';
import type { Page } from '../page.js';
import { allLanguages } from './assignment.js';

const longestNote = 1000;

export class HomeworkSetting {
  #languages: readonly CodeLanguage[] = ['python', 'js'];
  #note = '';
  #problem = '';
  #status = '';

  constructor(
    private readonly page: Page,
    private readonly dialog: Dialog,
  ) {}

  readonly open = (): void => {
    const { page } = this;
    const ids = this.#problems.map(({ id }) => id);
    this.#problem = ids.find((id) => id === page.element.problem) ?? ids[0] ?? '';
    this.#status = '';
    this.dialog.open('setting-homework', page.words.homework.set, this.#content());
  };

  get #problems(): JudgeProblem[] {
    const { element, game } = this.page;
    return element.store?.core.judge.problems.filter((own) => own.game === game.id) ?? [];
  }

  get #fragment(): string {
    const { page } = this;
    return fragmentOf(
      defined({
        homework: this.#note.trim(),
        languages: this.#languages.join(),
        ...page.gameAttributes,
        mode: 'code',
        code: this.#languages[0],
        problem: page.game.withRules ? undefined : this.#problem,
        lang: page.parameters.lang,
      }),
    );
  }

  readonly #say = (status = ''): void => {
    this.#status = status;
    this.dialog.show(this.#content());
  };

  #content(): TemplateResult {
    const { homework: words, share, tooLongForLink } = this.page.words;
    const page = new URL(location.href);
    const link = baseOf(page) + this.#fragment;
    const takeNote = ({ target }: Event): void => {
      this.#note = (target as HTMLTextAreaElement).value;
      this.#say();
    };
    return html`${this.#problemChoice()}
      <fieldset>
        <legend>${words.languages}</legend>
        ${allLanguages.map((language) => this.#languageChoice(language))}
      </fieldset>
      <label for="homework-note">${words.note}</label>
      <textarea
        id="homework-note"
        rows="2"
        maxlength=${longestNote}
        .value=${this.#note}
        @input=${takeNote}
      ></textarea>
      <p class="notice">${words.honest}</p>
      ${copyField(this.page, { id: 'homework-link', text: link, label: share.snippets.link, say: this.#say })}
      ${isLocal(page) ? html`<p class="notice">${words.local}</p>` : nothing}
      ${fitsInLink(this.#fragment) ? nothing : html`<p class="notice">${tooLongForLink}</p>`}
      <div class="line progress">
        <span role="status">${this.#status}</span>
        ${button(words.zip, () => void this.#saveZip(), { kind: 'button primary' })}
      </div>`;
  }

  #problemChoice(): unknown {
    const problems = new Map(this.#problems.map((own) => [own.id, `${own.title} (${own.source})`]));
    if (this.page.game.withRules) return nothing;
    const { label } = this.page.elementWords.program.statement;
    const nameOf = (id: string): string => problems.get(id) ?? id;
    return select(label, [...problems.keys()], this.#problem, nameOf, (id) => {
      this.#problem = id;
      this.#say();
    });
  }

  /** The last one cannot be taken away. */
  #languageChoice(language: CodeLanguage): TemplateResult {
    const isOn = this.#languages.includes(language);
    const toggle = (): void => {
      this.#languages = allLanguages.filter(
        (own) => this.#languages.includes(own) !== (own === language),
      );
      this.#say();
    };
    return html`<label>
      <input
        type="checkbox"
        .checked=${isOn}
        ?disabled=${isOn && this.#languages.length === 1}
        @change=${toggle}
      />
      ${languageNames[language]}
    </label>`;
  }

  async #saveZip(): Promise<void> {
    const { words, elementWords, gameAttributes } = this.page;
    const [name, fragment] = ['homework.zip', this.#fragment];
    const needed = new Set([...this.#languages, gameAttributes['rules-language']]);
    this.#say(words.share.working);
    try {
      const files: Zippable = { 'index.html': strToU8(await offlineCopy(fragment)) };
      for (const side of [...needed].flatMap(sideFilesFor))
        files[`predict-the-winner.${side}.js`] = strToU8(await sideFileScript(side));
      save(name, new Blob([zipSync(files, { level: 1 })]));
      this.#say(words.share.saved(name));
    } catch (error) {
      if (!(error instanceof MissingSideFile)) throw error;
      const { notRun } = elementWords.program;
      this.#say(`${notRun.missingFile(error.file)} ${notRun.putBeside}`);
    }
  }
}

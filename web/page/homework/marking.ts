// The section in which a teacher marks a class.
import { html, nothing, type TemplateResult } from 'lit';
import { TooLarge, classLimits, gather, type Found } from '../../homework/archive.js';
import type { Mark } from '../../homework/marking.js';
import { groupByMistake, tally } from '../../homework/mistakes.js';
import { submissionsIn } from '../../homework/students.js';
import { button, link, select } from '../../views/buttons.js';
import { defined } from '../address.js';
import type { Dialog } from '../dialog.js';
import { embed } from '../embed.js';
import { notebooks } from '../notebooks.js';
import type { Page } from '../page.js';
import { droppedFiles, pickedFiles } from './dropped.js';
import { results } from './results.js';
import { Sitting } from './sitting.js';

export class Marking {
  #sitting: Sitting | undefined;
  #refusal = '';
  #chosen: { group?: string; mark?: Mark } = {};

  constructor(
    private readonly page: Page,
    private readonly dialog: Dialog,
  ) {
    addEventListener('beforeunload', (event) => {
      if (this.#sitting?.hasUnsavedResults) event.preventDefault();
    });
  }

  drop({ dataTransfer }: DragEvent): void {
    if (dataTransfer) void this.#take(droppedFiles(dataTransfer));
  }

  render(): TemplateResult {
    const sitting = this.#sitting;
    return html`<article class="marking">
      ${sitting ? this.#results(sitting) : this.#invitation()}
    </article>`;
  }

  /** None where each program is to tell. */
  get #problem(): string | undefined {
    const { problem, store } = this.page.element;
    return store?.core.judge.problems.find(({ id }) => id === problem)?.id;
  }

  #mayDiscard(): boolean {
    return !this.#sitting?.hasUnsavedResults || confirm(this.page.words.homework.discard);
  }

  async #take(found: AsyncIterable<Found> | Iterable<Found>): Promise<void> {
    const { page } = this;
    const { store } = page.element;
    const words = page.words.homework;
    try {
      const files = await gather(found);
      this.#refusal = files.every(({ path }) => path.endsWith('/')) ? words.noFiles : '';
      if (store && !this.#refusal && this.#mayDiscard()) {
        this.#sitting?.stop();
        this.#sitting = new Sitting(submissionsIn(files), this.#problem, store, page);
        this.#chosen = {};
        void this.#sitting.goOn();
      }
    } catch (error) {
      this.#refusal =
        error instanceof TooLarge
          ? words.tooLarge[error.limit](classLimits[error.limit])
          : words.unreadable(String(error));
    }
    page.redraw();
  }

  #invitation(): TemplateResult {
    const words = this.page.words.homework;
    return html`<div class="drop-zone">
      <h2>${words.drop}</h2>
      <p>${words.takes}</p>
      ${this.#problemChoice()}
      <div class="choices">${this.#picker(false)} ${this.#picker(true)}</div>
      <p class="refusal" role="alert">${this.#refusal}</p>
      <p>${words.private}</p>
    </div>`;
  }

  #problemChoice(): unknown {
    const { page } = this;
    if (page.game.withRules) return nothing;
    const problems = page.element.store?.core.judge.problems ?? [];
    const names = new Map([
      ['', page.words.homework.anyProblem],
      ...problems.map(({ id, title, source }) => [id, `${title} (${source})`] as const),
    ]);
    const { label } = page.elementWords.program.statement;
    const nameOf = (id: string): string => names.get(id) ?? id;
    return select(label, [...names.keys()], this.#problem ?? '', nameOf, (id) => {
      page.element.problem = id;
      page.go({});
    });
  }

  #picker(isFolder: boolean): TemplateResult {
    const words = this.page.words.homework;
    const open = ({ currentTarget }: Event): void => {
      ((currentTarget as Element).nextElementSibling as HTMLInputElement).click();
    };
    const take = ({ target }: Event): void => {
      const input = target as HTMLInputElement;
      const files = [...(input.files ?? [])];
      input.value = '';
      if (files.length > 0) void this.#take(pickedFiles(files));
    };
    const kind = isFolder ? 'button' : 'button primary';
    return html`${button(isFolder ? words.pickFolder : words.pickFiles, open, { kind })}<input
        type="file"
        hidden
        multiple
        ?webkitdirectory=${isFolder}
        @change=${take}
      />`;
  }

  #results(sitting: Sitting): TemplateResult {
    const { page } = this;
    const words = page.words.homework;
    const { marks, submissions, isRunning } = sitting;
    const rows = isRunning ? marks : sitting.rows;
    const isDone = marks.length === submissions.length;
    const titles = new Set(
      marks.flatMap(({ report }) => (report?.kind === 'judged' && report.problem.title) || []),
    );
    const startOver = (): void => {
      if (!this.#mayDiscard()) return;
      sitting.stop();
      this.#sitting = undefined;
      page.redraw();
    };
    const choose = (group: string, mark?: Mark): void => {
      this.#chosen = { group, mark };
      page.redraw();
    };
    const show = (mark: Mark, title: string): void => {
      void this.#showToClass(sitting, mark, title);
    };
    const headline = isDone
      ? words.tally(...tally(marks))
      : words.progress(marks.length, submissions.length);
    const scene = { ...this.#chosen, groups: groupByMistake(rows), sitting, choose, show };
    return html`<div class="heading">
        <div>
          <h2 aria-live="polite">${headline}</h2>
          <p>${[...titles, words.private].join(' · ')} ${link(words.another, startOver)}</p>
        </div>
        ${isDone ? nothing : button(isRunning ? page.elementWords.program.stop : words.goOn, isRunning ? sitting.stop : () => void sitting.goOn())}
        ${button(words.feedback, () => void sitting.saveFeedback())}
        ${button(words.grades, sitting.saveGrades, { kind: 'button primary' })}
      </div>
      <p class="refusal" role="alert">${this.#refusal}</p>
      ${results(scene, submissions.length - rows.length)}`;
  }

  /** The dialog covers the whole page, and so every name. */
  async #showToClass(sitting: Sitting, mark: Mark, title: string): Promise<void> {
    const [{ attributes }, { program, report }] = [sitting, mark];
    if (!program || report?.kind !== 'judged') return;
    const { id, game } = report.problem;
    const element = embed(
      defined({
        ...(attributes.rules ? attributes : { game, problem: id }),
        mode: 'code',
        code: program.language,
        theme: this.page.dark ? 'dark' : 'light',
      }),
    );
    const own = notebooks.tab.within('shown');
    element.notebooks = { tab: own, lasting: own };
    element.source = '…';
    this.dialog.open('showing-mistake', title, element);
    element.source = await sitting.nameless(program, mark, report.problem);
    if (!element.isConnected) return;
    await element.run();
    element.step = 0;
    element.play();
  }
}

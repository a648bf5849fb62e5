// One class that is being marked in the page, and the files that come of it.
import { strToU8, zipSync, type Zippable } from 'fflate';
import type { JudgeProblem } from '../../../wasm/internal.js';
import type { Store } from '../../state/store.js';
import { feedbackNames, feedbackPage } from '../../homework/feedback.js';
import { gradesHead, gradesLine, type LanguageAbout } from '../../homework/grades.js';
import { faresAlike, mark, unmarked, type Mark, type Marker } from '../../homework/marking.js';
import { marksBy } from '../../homework/mistakes.js';
import type { Submission } from '../../homework/students.js';
import type { Program } from '../../judge/languages.js';
import { reportOf } from '../../modes/code/tester.js';
import type { Runner } from '../../runner/runner.js';
import { sandboxRunner } from '../../runner/sandbox.js';
import { save } from '../../views/files.js';
import { languageOf } from '../../words/all.js';
import type { Attributes } from '../address.js';
import type { Page } from '../page.js';
import { withoutComments, withoutName, withoutNamedVariables } from './nameless.js';

export class Sitting {
  /** Those that are done, in the order of the submissions. */
  readonly marks: Mark[] = [];
  /** The game as it was when marking began, since its rules may be changed later. */
  readonly attributes: Attributes;
  readonly #marker: Marker;
  readonly #gameNamed: Store['gameNamed'];
  #savedMarks = 0;
  #runner: Runner | undefined;
  /** Stands for the run that is under way. */
  #run: object | undefined;

  constructor(
    readonly submissions: readonly Submission[],
    problem: string | undefined,
    store: Store,
    private readonly page: Page,
  ) {
    const { core, game } = store;
    this.attributes = page.gameAttributes;
    this.#gameNamed = (id) => (id === game.id ? game : store.gameNamed(id));
    this.#marker = {
      core,
      hint: { problem, game: game.id },
      reportOf,
      runnerFor: ({ language, source }) => {
        if (!this.#run) return { kind: 'stopped', printed: undefined };
        if (language === 'java') return { kind: 'java' };
        return (this.#runner = sandboxRunner(language, source, { isFresh: true }));
      },
    };
  }

  get isRunning(): boolean {
    return this.#run !== undefined;
  }

  get hasUnsavedResults(): boolean {
    return this.marks.length > this.#savedMarks;
  }

  /** With a row for each program that has yet to be marked. */
  get rows(): Mark[] {
    return this.submissions.map((submission, at) => this.marks[at] ?? unmarked(submission));
  }

  readonly languageAbout: LanguageAbout = (game = this.#marker.hint.game ?? '') =>
    languageOf(this.page.tag, this.#gameNamed(game));

  /** Marks those that are left. */
  readonly goOn = async (): Promise<void> => {
    const run = (this.#run = {});
    for (const submission of this.submissions.slice(this.marks.length)) {
      this.page.redraw();
      const latest = await mark(submission, this.#marker);
      if (this.#run !== run) return;
      this.marks.push(latest);
    }
    this.stop();
  };

  readonly stop = (): void => {
    this.#run = undefined;
    this.#runner?.stop();
    this.page.redraw();
  };

  /** A student's program as the class may see it. */
  nameless(program: Program, marked: Mark, { game, words }: JudgeProblem): Promise<string> {
    const { language } = program;
    const runnerFor: Marker['runnerFor'] = ({ source }) =>
      language === 'java' ? { kind: 'java' } : sandboxRunner(language, source, { isFresh: true });
    return withoutNamedVariables(
      withoutName(withoutComments(program), marked.student, words),
      marked.student,
      [...words, ...Object.values(this.#gameNamed(game).listings ?? {})].join(),
      (source) => faresAlike({ ...program, source }, marked, { ...this.#marker, runnerFor }),
    );
  }

  readonly saveGrades = (): void => {
    const lines = this.rows.map((row) => gradesLine(row, this.languageAbout));
    save('grades.csv', gradesHead + lines.join(''));
    this.#savedMarks = this.marks.length;
  };

  readonly saveFeedback = async (): Promise<void> => {
    const students = marksBy('addressee', this.marks);
    const setting = {
      core: this.#marker.core,
      tag: this.page.tag,
      gameNamed: this.#gameNamed,
      languageAbout: this.languageAbout,
    };
    const files: Zippable = {};
    for (const [student, name] of feedbackNames(students.keys()))
      files[name] = strToU8(await feedbackPage(student, students.get(student) ?? [], setting));
    save('feedback.zip', new Blob([zipSync(files)]));
  };
}

import { html, type TemplateResult } from 'lit';
import { describeProblem, loadCore, problemOf, type Problem } from '../../../wasm/internal.js';
import { numsOf } from '../../modes/activity.js';
import { textOf } from '../../state/game-logic.js';
import type { Given } from '../../state/inputs.js';
import { button } from '../../views/buttons.js';
import { icon } from '../../views/icons.js';
import type { Page } from '../page.js';

/** The field on the first screen, which has an input solved in Watch. */
export class OwnRow {
  #text = '';
  #refusal: Problem | undefined;

  constructor(private readonly page: Page) {}

  render(): TemplateResult {
    const { words, elementWords, game } = this.page;
    const { solve, ...labels } = words.lesson.ownRow;
    const label = numsOf({ input: game.example }) ? labels.label : labels.otherLabel;
    const refusal = this.#refusal && describeProblem(this.#refusal, elementWords.input);
    const submit = (): void => void this.#submit();
    const type = ({ target }: Event): void => {
      this.#text = (target as HTMLTextAreaElement).value;
      this.#refusal = undefined;
      this.page.redraw();
    };
    const enter = (event: KeyboardEvent): void => {
      if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      submit();
    };
    // An input would flatten the lines of a paste, and they carry meaning.
    return html`<div class="own-row">
      <label for="own-row">${label}</label>
      <textarea
        id="own-row"
        rows=${this.#text.split('\n', 3).length}
        wrap="off"
        placeholder=${textOf(game.example)}
        enterkeyhint="go"
        autocapitalize="off"
        spellcheck="false"
        aria-invalid=${refusal !== undefined}
        aria-describedby="own-row-refusal"
        @input=${type}
        @keydown=${enter}
      ></textarea>
      ${button([icon('play'), solve], submit, { kind: 'button primary' })}
      <p id="own-row-refusal" role="alert">${refusal}</p>
    </div>`;
  }

  async #submit(): Promise<void> {
    const { page } = this;
    const { game, element } = page;
    const text = this.#text.trim() ? this.#text : textOf(game.example);
    const core = await loadCore();
    let input: Given = { nums: text };
    try {
      const read = core.solver.game(game.id).parse(text).input;
      game.solve(core, read);
      // A row goes on as its text, so that Watch can say how it was read.
      if (!numsOf({ input: read })) input = read;
    } catch (error) {
      this.#refusal = problemOf(error);
    }
    // Watch offers the choice between several rows.
    if (this.#refusal && !this.#refusal.rows) {
      page.redraw();
      return;
    }
    const plays = !this.#refusal;
    this.#refusal = undefined;
    Object.assign(element, { ...input, step: 0 });
    page.open('watch');
    document.querySelector('main')?.focus({ preventScroll: true });
    if (plays) element.play();
  }
}

// One step of a learner's program: its sentence, and its table beside the right one.
import { html, nothing, type LitElement, type TemplateResult } from 'lit';
import type { GameId, ProgramEvent } from '../../../wasm/internal.js';
import type { Replay } from '../../judge/report.js';
import { Instance } from '../../model/instance.js';
import { plain } from '../../words/format.js';
import type { Words } from '../../words/words.js';
import { Board } from '../board/board.js';
import type { Context } from '../context.js';
import { eventsAsTheyAre } from './events.js';
import { inputText } from './telling.js';
import { tracingPanel } from './tracing-panel.js';
import { isAboutWinning, ownTracing, rightTracing, valueText, type Tracing } from './tracing.js';

/** On a phone, two tables of more states stand one under the other. */
const mostSideBySide = 6;

export interface Beat {
  readonly sentence: string;
  readonly isFault: boolean;
  /** The event whose line is lit, and whose variables are shown. */
  readonly event: ProgramEvent | undefined;
}

export function beatOf(replay: Replay, done: number, words: Words): Beat {
  const { recording, diagnosis, input } = replay;
  const { fault, steps } = diagnosis;
  const culprit = fault?.step === done - 1 ? fault.culprit : undefined;
  const event = recording.events[(culprit ?? steps[done - 1])?.event ?? -1];
  const { faults, replay: said } = words.program;
  if (!event) return { sentence: said.start(inputText(input, words)), isFault: false, event };

  const [line, cell] = [plain(event.line), event.label];
  if (!fault || !culprit)
    return { sentence: said[event.kind](line, cell, event.text), isFault: false, event };
  const written = (value: number | undefined): string => {
    if (value === undefined) return event.text;
    const text = valueText(value, diagnosis, words);
    return isAboutWinning(diagnosis.meaning) ? `“${text}”` : text;
  };
  const facts = { line, cell, found: written(culprit.found), expected: written(culprit.expected) };
  return { sentence: faults[fault.kind].says(facts), isFault: true, event };
}

export class ReplayBoards {
  readonly #boards: Record<'table' | 'reference', Board>;

  constructor(host: LitElement) {
    this.#boards = { table: new Board(host), reference: new Board(host) };
  }

  /** The right table stands beside the learner's only if their program is wrong. */
  render(replay: Replay, id: GameId, isWrong: boolean, context: Context): TemplateResult {
    const { store, wordsAbout } = context;
    const [game, words, done] = [store.gameNamed(id), wordsAbout(id), store.playback.index];
    const { meaning, right } = replay.diagnosis;
    const said = words.program.replay;
    if (!meaning) return eventsAsTheyAre(replay, done, words);

    const model = new Instance(store.core, game, replay.input).model();
    const figure = (name: 'table' | 'reference', label: string, tracing: Tracing): unknown => {
      const panel = tracingPanel(model, tracing, words);
      return html`<figure>
        <figcaption>${label}</figcaption>
        ${this.#boards[name].render({ ...panel, name, label, whole: true }, { ...context, words }, 'none')}
      </figure>`;
    };
    return html`<div class=${right.length > mostSideBySide ? 'tracings wide' : 'tracings'}>
        ${figure('table', said.own, ownTracing(replay, done, words))}
        ${isWrong ? figure('reference', said.reference, rightTracing(replay, done, words)) : nothing}
      </div>
      <p class="meaning">${said.meanings[meaning]}</p>`;
  }
}

// The side on which a run is reported: the verdict, the program's steps, and the advice.
import { html, nothing, type TemplateResult } from 'lit';
import type { Judged, Report, Tried } from '../../judge/report.js';
import type { Progress, Tester } from '../../modes/code/tester.js';
import { narrateResult } from '../../narration/result.js';
import type { Words } from '../../words/words.js';
import { link, offer } from '../buttons.js';
import type { Context } from '../context.js';
import { line } from '../explanation.js';
import { growth, hint } from './advice.js';
import type { Beat, ReplayBoards } from './replay.js';
import { inputText, type Telling } from './telling.js';

export interface ReportScene {
  readonly tester: Tester;
  readonly report: Report;
  readonly telling: Telling;
  readonly beat: Beat | undefined;
  readonly boards: ReplayBoards;
  /** Runs the program on inputs beyond its judge's, where the mode offers that. */
  readonly testHarder?: () => void;
}

export function progressText(progress: Progress, { words }: Context): string {
  const said = words.program.progress;
  return progress.stage === 'judging' ? said.judging(progress.casesDone) : said[progress.stage];
}

export function reportView(scene: ReportScene, context: Context): unknown[] {
  const { report, telling } = scene;
  const hasRun = report.kind === 'judged' || report.kind === 'tried';
  return [told(telling, context.words), hasRun ? details(report, scene, context) : nothing];
}

export function told(telling: Telling, { program }: Words): TemplateResult {
  const { headline, message, line: at, notes = [], file } = telling;
  return html`${line(headline, 'headline')}
  ${message ? html`<p class="message">${at ? program.error.atLine(at, message) : message}</p>` : nothing}
  ${line(notes.filter(Boolean).join(' '))}
  ${file ? html`<p class="command">predict-the-winner judge ${file}</p>` : nothing}`;
}

function details(report: Judged | Tried, scene: ReportScene, context: Context): unknown[] {
  const { tester, beat, boards, testHarder } = scene;
  const { store, words, open } = context;
  const { right, wrong, exhausted, judgedAs } = words.program;
  const { problem, replay } = report;
  const judgement = report.kind === 'judged' ? report.judgement : undefined;
  const verdict = judgement?.verdict.verdict;
  const isRight = report.kind === 'tried' ? report.isRight : verdict === 'right';
  const offersHarder = report.kind === 'judged' && report.scope === 'whole' && isRight;
  const seeMemo = (): void => {
    open({ mode: 'watch', method: 'memo' }, { game: problem.game });
  };

  const stateCounts = (): unknown => {
    if (!replay?.diagnosis.holder) return nothing;
    const ours = store.core.open(problem.game, replay.input).size;
    const input = inputText(replay.input, words);
    return line(right.states(input, replay.diagnosis.stateCount, ours));
  };
  const isUnknown = replay?.diagnosis.holder !== undefined && !replay.diagnosis.meaning;
  const hasHint = !isRight && verdict !== 'too-slow' && !judgement?.keepsState;
  return [
    offersHarder && problem.hasHarderInputs && testHarder
      ? offer(right.harder, testHarder)
      : nothing,
    isRight ? stateCounts() : bestPlay(report, context),
    line(beat?.sentence, beat?.isFault ? 'beat slip' : 'beat'),
    beat ? runningLine(tester, beat) : nothing,
    replay ? boards.render(replay, problem.game, !isRight, context) : nothing,
    isUnknown ? line(wrong.unknown, 'meaning') : nothing,
    judgement ? growth(judgement, context) : nothing,
    judgement?.needsMemo ? link(exhausted.seeMemo, seeMemo) : nothing,
    hasHint ? hint(report, tester, context) : nothing,
    line(judgedAs(problem.source, problem.title), 'meaning'),
  ];
}

function bestPlay(report: Judged | Tried, { store, wordsAbout }: Context): unknown {
  const verdict = report.kind === 'judged' ? report.judgement.verdict : undefined;
  const input =
    report.kind === 'tried' ? report.input : verdict?.verdict === 'wrong' && verdict.input;
  if (!input) return nothing;
  const { game } = report.problem;
  const words = wordsAbout(game);
  const { headline } = narrateResult(store.core.form(game).solve(input), words);
  return line(words.result.withBestPlay(headline), 'conclusion');
}

/** For a phone, on which the editor is out of sight while the pictures are in view. */
function runningLine({ program }: Tester, { event }: Beat): TemplateResult {
  const text = event && program?.source.split(/\r\n?|\n/)[event.line - 1]?.trim();
  return html`<p class="running-line" aria-hidden="true">${text}</p>`;
}

import { html, nothing, type TemplateResult } from 'lit';
import type { End, Interval } from '../../../../wasm/internal.js';
import { clamp } from '../../../drawing/box.js';
import { cellEmphasis, gameEmphasis } from '../drawing/emphasis.js';
import { rowFlights } from '../../../drawing/row-strip.js';
import { playerTone } from '../../../drawing/shapes.js';
import type { Challenge } from '../modes/challenge.js';
import { narrateCell } from '../narration/cell.js';
import { weighEnds } from '../narration/game.js';
import { moveLine, namesIn, narrateReview, outcomeLine, soloSeat } from '../narration/review.js';
import { button } from '../../../views/buttons.js';
import type { Context } from '../../../views/context.js';
import { line } from '../../../views/explanation.js';
import { optionCards } from '../../../views/options.js';
import { percent, styled } from '../../../views/place.js';
import { players } from '../../../views/players.js';
import { openPuzzle } from './puzzles.js';
import { challengeBar, toggle } from '../../../views/modes/challenge-bar.js';
import { coins } from '../../../views/modes/coins.js';
import { endButtons } from '../../../views/modes/parts.js';
import { reviewScene } from './review.js';
import { ourTable, type Scene } from '../../../views/modes/scene.js';

/** A game: on its board, or on the table. */
export function challengeScene(challenge: Challenge, context: Context): Scene {
  const { store, words } = context;
  const { nums } = store.row;
  const { game, table, humans, humanToMove, tableShown, undoable } = challenge;
  const { moves, now } = game;
  const { remaining } = now;
  if (tableShown && !remaining) return reviewScene(challenge, context);

  const take = (end: End): void => {
    challenge.take(end);
  };
  const undo = (): void => {
    challenge.retry(undoable);
  };
  const row = { nums, lit: remaining, choosing: humanToMove, moves };
  const [headline, text] = wordsOf(challenge, context);
  const trays = players({ ...now, moves }, words, { nameOf: namesIn(humans, words) });
  const weighed = challenge.evaluationShown && remaining ? evaluation(challenge, context) : nothing;
  const common = {
    controls: challengeBar(
      challenge,
      context,
      button(words.challenge.undo, undo, { disabled: undoable < 0 }),
      toggle(challenge, 'hintShown', words.challenge.hint),
      toggle(challenge, 'evaluationShown', words.challenge.evaluation),
    ),
    said: [text, headline],
    moment: `move ${String(moves.length)}`,
    flights: challenge.wentBack ? [] : rowFlights(row),
  };

  if (!tableShown || !remaining) {
    return {
      ...common,
      arrangement: 'arena',
      figure: html`<div class="felt turn-${playerTone[now.toMove]}">
        ${coins(row, words, { lines: Infinity, take })}
        <div class="between">${remaining ? weighed : waysOn(challenge, context)}</div>
        ${trays}
      </div>`,
      side: [line(headline, 'headline'), line(text)],
      prompt: '.end-coin, .between .button',
    };
  }

  const inspected = store.inspected && table.worked(store.inspected);
  const played = { ...gameEmphasis(nums, store.core.path(nums, moves, remaining), words), row };
  return {
    ...common,
    table: ourTable(table, inspected ? cellEmphasis(nums, inspected) : played),
    side: [
      trays,
      line(headline, 'headline'),
      endButtons(remaining, humanToMove ? take : undefined, context),
      inspected ? optionCards(narrateCell(nums, inspected, words).options) : [line(text), weighed],
    ],
    prompt: '.answers button',
    taking: { from: remaining, take },
  };
}

function wordsOf(challenge: Challenge, context: Context): [headline: string, text: string] {
  const { store, words } = context;
  const { game, humans, humanToMove, hintShown, level } = challenge;
  const { moves, now } = game;
  const { challenge: says } = words;
  if (!now.remaining) {
    const { headline, text = [] } = narrateReview(store.row, game, humans, words);
    return [headline, text.join(' ')];
  }

  const you = soloSeat(humans);
  const latest = moves.at(-1);
  const yours = latest ? says.yourTurn : says.youFirst;
  const headline = you ? (humanToMove ? yours : says.theirTurn) : says.turnOf(now.toMove);
  if (hintShown) return [headline, hint(challenge, now.remaining, context)];
  if (latest) return [headline, moveLine(latest, moves.length - 1, humans, words)];
  if (!you) return [headline, words.start.rules];
  const promises = (level ?? store.settings.bare) && you === 1 && store.row.result.firstWins;
  return [headline, promises ? says.winnable : says.rules];
}

function hint({ table }: Challenge, remaining: Interval, { store, words }: Context): string {
  const cell = table.cell(remaining);
  if (cell.kind === 'base') return words.review.forced;
  if (cell.best === 'both') return weighEnds(cell, 'left', words);
  const number = store.row.nums[cell.best === 'left' ? cell.i : cell.j] ?? 0;
  return `${words.challenge.best(number, cell.best)} ${weighEnds(cell, cell.best, words)}`;
}

/** How the game ends if both play their best from here. */
function evaluation({ game, table, humans }: Challenge, { words }: Context): TemplateResult {
  const { outcome } = game.now;
  const share = clamp(0.5 + outcome.difference / (2 * table.magnitude() || 1), 0.04, 0.96);
  return html`<div class="evaluation">
    <div class="balance" ${styled({ '--share': percent(share) })}></div>
    <p>${words.challenge.fromHere(outcomeLine(outcome, humans, words))}</p>
  </div>`;
}

/** What to do once the game is over. The first is the obvious thing. */
function waysOn(challenge: Challenge, context: Context): TemplateResult[] {
  const { store, words } = context;
  const { level = Infinity, winner } = challenge;
  const { bare, editable } = store.settings;
  const ways: [offered: boolean, label: string, action: () => void][] = [
    [
      editable && winner === 1 && level < store.core.puzzleCount,
      words.puzzles.next,
      () => {
        openPuzzle(level + 1, context);
      },
    ],
    [
      !bare,
      words.challenge.review,
      () => {
        challenge.set({ tableShown: true });
      },
    ],
    [
      true,
      words.challenge.again,
      () => {
        challenge.rematch();
      },
    ],
  ];
  return ways
    .filter(([offered]) => offered)
    .map(([, label, action], at) =>
      button(label, action, { kind: at ? 'button' : 'button primary' }),
    );
}

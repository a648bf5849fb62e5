import { html, nothing, type TemplateResult } from 'lit';
import type { End, Interval, MarkedMove } from '../../../wasm/internal.js';
import { cellEmphasis, gameEmphasis } from '../../drawing/emphasis.js';
import { playerTone, rowFlights } from '../../drawing/row-strip.js';
import { classes } from '../../drawing/shapes.js';
import type { Challenge } from '../../modes/challenge.js';
import { narrateCell } from '../../narration/cell.js';
import { weighEnds } from '../../narration/game.js';
import { linesOf } from '../../narration/narration.js';
import { markOf, narrateReview } from '../../narration/review.js';
import { seatsOf } from '../../settings/seats.js';
import { plain } from '../../words/format.js';
import type { Words } from '../../words/words.js';
import { button } from '../buttons.js';
import type { Context } from '../context.js';
import { explanation, optionCard } from '../explanation.js';
import { players } from '../players.js';
import { coins } from './coins.js';
import { bar, endButtons, line, seatChoice } from './parts.js';
import { ourTable, type Scene } from './scene.js';

export function challengeScene(challenge: Challenge, context: Context): Scene {
  const { remaining } = challenge.game.now;
  return remaining ? playing(challenge, remaining, context) : reviewing(challenge, context);
}

function playing(challenge: Challenge, remaining: Interval, context: Context): Scene {
  const { store, words } = context;
  const { nums } = store.row;
  const { game, table, humans, humanToMove, tableShown, hintShown } = challenge;
  const { moves, now } = game;
  const take = (end: End): void => {
    challenge.take(end);
  };
  const row = { nums, lit: remaining, choosing: humanToMove, moves };
  const headline =
    humanToMove && humans.length === 1
      ? words.challenge.yourTurn
      : words.challenge.turnOf(now.toMove);
  const latest = moves.at(-1);
  const news = latest ? turnLine(latest, moves.length - 1, words) : words.start.rules;
  const text = hintShown ? hint(challenge, remaining, context) : news;
  const inspected = store.inspected && table.cell(store.inspected);
  const emphasis = inspected
    ? cellEmphasis(nums, inspected)
    : { ...gameEmphasis(nums, store.core.path(nums, moves, remaining), words), row };
  const toggle = (label: string, name: 'hintShown' | 'tableShown'): TemplateResult =>
    button(
      label,
      () => {
        challenge.set({ [name]: !challenge[name] });
      },
      { pressed: challenge[name] },
    );

  return {
    table: tableShown ? ourTable(table, emphasis) : undefined,
    figure: coins(row, Infinity, words),
    side: [
      players({ ...now, moves }, words, (player) => seatChoice(player, context)),
      line(headline, 'headline'),
      endButtons(remaining, humanToMove ? take : undefined, context),
      inspected ? narrateCell(nums, inspected, words).options?.map(optionCard) : line(text),
    ],
    controls: bar(
      ...restartButtons(challenge, context),
      toggle(words.challenge.hint, 'hintShown'),
      toggle(words.challenge.table, 'tableShown'),
    ),
    said: [text, headline],
    moment: `move ${String(moves.length)}`,
    flights: challenge.wentBack ? [] : rowFlights(row),
    prompt: '.answers button',
    taking: { from: remaining, take },
  };
}

function reviewing(challenge: Challenge, context: Context): Scene {
  const { store, words } = context;
  const { nums } = store.row;
  const { game, table, humans, reviewed } = challenge;
  const summary = narrateReview(store.row, game, humans, words);
  const verdicts = (move: MarkedMove, index: number): string =>
    `${turnLine(move, index, words)} ${markOf(move, table.cell(move), words)}`;

  const chip = (move: MarkedMove, index: number): TemplateResult => {
    const cost = move.cost > 0 ? plain(-move.cost) : '✓';
    return button(
      html`<b>${plain(move.value)}</b> <small>${cost}</small>
        <span class="unseen">${verdicts(move, index)}</span>`,
      () => {
        challenge.set({ reviewed: index });
      },
      {
        kind: classes('button', playerTone[move.player], move.cost > 0 && 'costly'),
        pressed: index === reviewed,
      },
    );
  };
  const move = game.moves[reviewed];
  const cell = table.cell(move ?? { i: 0, j: 0 });
  const verdict = move && verdicts(move, reviewed);

  return {
    table: ourTable(table, cellEmphasis(nums, cell)),
    cellUse: 'none',
    side: [
      explanation(summary),
      html`<div class="marks" role="group" aria-label=${words.review.label}>
        ${game.moves.map(chip)}
      </div>`,
      line(verdict),
      narrateCell(nums, cell, words).options?.map(optionCard) ?? nothing,
    ],
    controls: bar(
      ...restartButtons(challenge, context),
      button(
        words.challenge.retry,
        () => {
          challenge.retry(reviewed);
        },
        { kind: 'button primary' },
      ),
    ),
    said: [...linesOf(summary, words), verdict],
    moment: `review ${String(reviewed)}`,
    prompt: '.marks [aria-pressed=true]',
  };
}

function turnLine({ player, value, end }: MarkedMove, index: number, words: Words): string {
  return words.game.turn(index + 1, player, value, end);
}

function hint({ table }: Challenge, remaining: Interval, { store, words }: Context): string {
  const cell = table.cell(remaining);
  if (cell.kind === 'base') return words.review.forced;
  if (cell.best === 'both') return weighEnds(cell, 'left', words);
  const number = store.row.nums[cell.best === 'left' ? cell.i : cell.j] ?? 0;
  return `${words.challenge.best(number, cell.best)} ${weighEnds(cell, cell.best, words)}`;
}

function restartButtons(challenge: Challenge, { store, words, choose }: Context): TemplateResult[] {
  const { undoable } = challenge;
  const { first, second } = seatsOf(store.settings);
  return [
    button(
      words.challenge.undo,
      () => {
        challenge.retry(undoable);
      },
      { disabled: undoable < 0 },
    ),
    button(words.challenge.rematch, () => {
      challenge.rematch();
    }),
    button(
      words.challenge.swap,
      () => {
        choose({ first: second, second: first });
      },
      { disabled: first === second },
    ),
  ];
}

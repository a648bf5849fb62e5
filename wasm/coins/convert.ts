// Turns the engine's values into those of the API, and back. A score arrives as a bigint, and
// always fits a number exactly.
import type * as native from '../engine.js';
import { nameOf, valueOf } from '../enums.js';
import { checkOption, checkWhole } from '../input-error.js';
import { toSeed } from '../seed.js';
import type { Engine } from '../start.js';
import type { Cell, CellStep, End, Game, Interval, Move, Outcome } from '../types.js';
import type { PlayOptions, Player, Strategy } from '../types.js';

export const strategies: readonly Strategy[] = [
  'optimal',
  'greedy',
  'random',
  'anti-greedy',
  'parity',
];

export interface Position {
  readonly remaining: Interval | undefined;
  readonly toMove: Player;
  readonly firstScore: number;
  readonly secondScore: number;
  /** Player 1's lead so far. */
  readonly lead: number;
  /** What the rest of the game adds to it. */
  readonly leadToCome: number;
  /** How the game ends if best play follows. */
  readonly outcome: Outcome;
}

export function fromOutcome(outcome: native.Outcome): Outcome {
  return {
    firstWins: outcome.firstWins,
    difference: Number(outcome.difference),
    firstScore: Number(outcome.firstScore),
    secondScore: Number(outcome.secondScore),
  };
}

export function fromCell(engine: Engine, { interval, lead, choice }: native.Cell): CellStep {
  const cell = { ...interval, value: Number(lead) };
  if (!choice) return { kind: 'base', ...cell };
  const after = ({ rest, opponentLead }: native.Option): Cell => ({
    ...rest,
    value: Number(opponentLead),
  });
  return {
    kind: 'fill',
    ...cell,
    takeLeft: Number(choice.left.lead),
    takeRight: Number(choice.right.lead),
    best: nameOf(engine.Best, choice.best),
    afterLeft: after(choice.left),
    afterRight: after(choice.right),
  };
}

export function fromOutlook({ position, firstLeadToCome, outcome }: native.Outlook): Position {
  return {
    remaining: position.remaining,
    toMove: position.toMove.value,
    firstScore: Number(position.firstScore),
    secondScore: Number(position.secondScore),
    lead: Number(position.firstLead),
    leadToCome: Number(firstLeadToCome),
    outcome: fromOutcome(outcome),
  };
}

export function fromGame(game: native.Game, row: Float64Array): Game {
  const move = (index: number, turn: number): Move => ({
    player: game.byFirst[turn] ? 1 : 2,
    end: game.fromLeft[turn] ? 'left' : 'right',
    index,
    value: row[index] ?? 0,
    i: game.i[turn] ?? 0,
    j: game.j[turn] ?? 0,
  });
  return {
    moves: Array.from(game.index, move),
    firstScore: Number(game.last.firstScore),
    secondScore: Number(game.last.secondScore),
  };
}

export function toPlayer(engine: Engine, player: Player): native.Player {
  return player === 1 ? engine.Player.first : engine.Player.second;
}

export function toLine(engine: Engine, line: readonly End[]): native.End[] {
  return line.map((end) => engine.End[end]);
}

export function toPairing(engine: Engine, options: PlayOptions): native.Pairing {
  const { first = 'optimal', second = 'optimal', seed = 0 } = options;
  checkOption('first', first, strategies);
  checkOption('second', second, strategies);
  checkWhole('seed', seed);
  return {
    first: valueOf(engine.Strategy, first),
    second: valueOf(engine.Strategy, second),
    seed: toSeed(seed),
  };
}

import type {
  Analysis,
  Cells,
  Core,
  Ending,
  Input,
  Interval,
  Option,
  State,
  Turn,
  Worked,
} from '../../wasm/internal.js';
import { marks } from '../narration/marks.js';
import type { Taking } from '../narration/narration.js';
import { plain } from '../words/format.js';
import type { Notation } from '../words/notation.js';
import type { Words } from '../words/words.js';
import type { Portrait, Spec } from './spec.js';

/** More options than this get no card and no arrow of their own. */
const mostWeighed = 4;

/** One input of a game: what the core has worked out, and how the game shows it. */
export class Study {
  readonly analysis: Analysis;
  readonly portrait: Portrait;
  #magnitude: number | undefined;

  constructor(
    readonly spec: Spec,
    core: Core,
    input: Input,
    cells?: Cells,
  ) {
    this.analysis = core.analyse(spec.id, input, cells);
    this.portrait = spec.portray(input, this.analysis);
  }

  /** The largest absolute value of a state. The core reads the whole table for it. */
  get magnitude(): number {
    return (this.#magnitude ??= this.analysis.magnitude());
  }

  /** It is 0 for a tie, and also where Player 1 loses only in that nobody can win. */
  winnerOf({ winner }: Ending): Ending['winner'] {
    return this.analysis.facts().nobodyWins?.[0] ? 0 : winner;
  }

  cellOf(state: State): Interval {
    const [j = 0, i = 0] = this.#indicesOf(state).reverse();
    return { i, j };
  }

  markOf(state: State): string {
    return marks.cell(this.cellOf(state));
  }

  /** None for a cell that the table does not have. */
  stateOf({ i, j }: Interval): State | undefined {
    const [first, second] = this.spec.axes;
    if (!second && i !== 0) return undefined;
    const named = second ? { [first]: i, [second]: j } : { [first]: j };
    const index = this.analysis.indexOf({ ...this.analysis.start, ...named });
    return index === undefined ? undefined : this.analysis.stateAt(index);
  }

  /** The number on one axis, as it is shown. */
  indexText(axis: string, number: number, { index }: Notation): string {
    return (this.spec.places.includes(axis) ? index : plain)(number);
  }

  /** As the listings write it: `dp[2][1]`. */
  readonly cellName = (state: State, { notation }: Words): string =>
    notation.cell(
      ...this.spec.axes.map((axis) => this.indexText(axis, state[axis] ?? 0, notation)),
    );

  /** As the listings write it: `lead(2, 1)`. */
  readonly callName = (state: State, { notation }: Words): string => {
    const numbers = Object.entries(state).map((entry) => this.indexText(...entry, notation));
    return `${this.analysis.scored ? notation.cells : 'wins'}(${numbers.join(', ')})`;
  };

  ruleIn(notation: Notation): string {
    const { rule, ruleOfTotals = rule } = this.spec;
    return notation.rewrite(notation.cells === 'total' ? ruleOfTotals : rule);
  }

  valueText(value: number, { dp, notation }: Words): string {
    if (this.analysis.scored) return notation.value(value);
    return value > 0 ? dp.win : dp.lose;
  }

  /** A move in a digit or two. */
  moveText(state: State, move: number): string {
    return plain(this.portrait.numberOf?.(state, move) ?? move);
  }

  /** The pieces that some moves have taken off the board. */
  piecesOf(turns: readonly Turn[]): Taking[] {
    const { nums } = this.portrait.row(this.analysis.start);
    return turns.flatMap(({ player, state, move }) =>
      this.portrait
        .takenBy(state, move)
        .map((index) => ({ player, index, value: nums[index] ?? 0 })),
    );
  }

  /** What they have put into the players' trays. */
  traysOf(turns: readonly Turn[]): Taking[] {
    if (this.spec.keepsPieces) return this.piecesOf(turns);
    return turns.map(({ player, state, move, gain }) => ({
      player,
      index: this.portrait.takenBy(state, move).at(-1) ?? -1,
      value: this.analysis.scored ? gain : move,
    }));
  }

  #indicesOf(state: State): number[] {
    return this.spec.axes.map((name) => state[name] ?? 0);
  }
}

/** The few options that are shown of those that are tried. A best one is among them, and so is `played`. */
export function weighed({ options, tried }: Worked, played?: number): Option[] {
  const all = options.slice(0, tried);
  const needed = [all.find(({ best }) => best), all.find(({ move }) => move === played)];
  const shown = [...new Set([...needed, ...all])].filter(Boolean).slice(0, mostWeighed);
  return all.filter((option) => shown.includes(option));
}

/** For a question or a review, where stopping at the first winning move would tell or hide too much. */
export function withAllTried(worked: Worked): Worked {
  return { ...worked, tried: worked.options.length };
}

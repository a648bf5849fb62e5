// All that a game has to give to be watched, played, practised and printed. The core has its rules,
// so this only says how they are told and drawn. A method may ask for the game's own words and types.
import type { Analysis, Ending, Input, State, Worked } from '../../wasm/internal.js';
import type { Picture, Viewport } from '../drawing/picture.js';
import type { RowScene } from '../drawing/row-strip.js';
import type { Game } from '../views/game.js';
import type { Notation } from '../words/notation.js';
import type { Words } from '../words/words.js';
import type { Moment } from './moment.js';

type Described =
  'id' | 'title' | 'judge' | 'url' | 'thumbnail' | 'axes' | 'places' | 'sketch' | 'lesson';

export interface Spec extends Pick<Game, Described | 'example' | 'examples' | 'recipe'> {
  /** The recurrence, in symbols. */
  readonly rule: string;
  /** The same for totals, if the core has them for this game. */
  readonly ruleOfTotals?: string;
  /** The names of the inputs that set the rules. A teacher can keep them on every worksheet. */
  readonly ruleInputs?: readonly string[];
  /** Whether a game without points can have no winner. One with points can always be a tie. */
  readonly mayBeUndecided?: boolean;
  /** Whether a player collects the pieces of a move. Otherwise a tray shows what each move counted. */
  readonly keepsPieces: boolean;
  /** The longest row whose table is drawn, if the core solves longer ones. */
  readonly longestDrawn?: number;
  portray(input: Input, analysis: Analysis): Portrait;
}

/** How one input is told and drawn. */
export interface Portrait {
  /** How many pieces lie on the board at the start. */
  readonly pieceCount: number;
  /** The pieces in a state. */
  row(state: State): RowScene;
  /** The places in the row of what a move takes. A tap on the last of them makes the move. */
  takenBy(state: State, move: number): number[];
  /** The number that stands for a move on an arrow, if not the move's own. */
  numberOf?(state: State, move: number): number;

  /** A state inside a sentence, as in "On a pile of 4, whoever moves loses." */
  position(state: State, words: Words): string;
  /** What a move takes, as in "Player 1 takes 2 coins." */
  taken(state: State, move: number, words: Words): string;
  /** Ever shorter names of a state, for a call in the tree. */
  captions(state: State, notation: Notation): string[];
  /** What there is to learn from one state. A base case needs it, to say why it has its value. */
  remark(worked: Worked, words: Words): string | undefined;
  /** What a player has to know of a state that the pieces do not show. */
  reminder?(state: State, words: Words): string;
  /** What there is to learn from the whole. `ending` is that of a game that has just been played. */
  afterword?(words: Words, ending?: Ending): string | undefined;

  /** Draws the table. */
  draw(moment: Moment, viewport: Viewport): Picture;
}

import type { Cells, Core, GameResult, Input, SolvedGame } from '../../wasm/internal.js';
import { GameModel } from './game-model.js';
import type { Game } from './game.js';

/** One input of a game, with its result. */
export class Instance {
  readonly result: GameResult;
  #solved: SolvedGame | undefined;

  /** Throws an InputError if the game refuses the input. */
  constructor(
    private readonly core: Core,
    readonly game: Game,
    readonly input: Input,
  ) {
    this.result = core.form(game.id).solve(input);
  }

  /** Throws an InputError if the input has a result, but is too large for a table. */
  model(cells: Cells = 'lead'): GameModel {
    this.#solved ??= this.core.open(this.game.id, this.input);
    return new GameModel(this.game, this.input, this.result, this.#solved.withCells(cells));
  }
}

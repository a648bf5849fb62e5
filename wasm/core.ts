import { Form, gamesOf } from './form.js';
import type { Input } from './game-types.js';
import { Diagnoser } from './judge/diagnosis.js';
import { Judge } from './judge/judge.js';
import { toSeed } from './seed.js';
import { SolvedGame } from './solved-game.js';
import { loadEngine, type Engine } from './start.js';
import { parse } from './text.js';

/** What the element and the command ask of the engine before they have a solved game. */
export class Core {
  readonly judge: Judge;
  readonly maxTextBytes: number;

  /** The engine is for a game that has bindings of its own. */
  constructor(readonly engine: Engine) {
    this.judge = new Judge(engine);
    this.maxTextBytes = engine.maxTextBytes;
  }

  get gameIds(): string[] {
    return gamesOf(this.engine).map(({ id }) => id);
  }

  /** It reads, checks, draws and solves the inputs of a game. */
  form(game: string): Form {
    return new Form(this.engine, game);
  }

  /** Throws an InputError for an input that has no table. */
  open(game: string, input: Input): SolvedGame {
    return SolvedGame.open(this.engine, this.form(game), input);
  }

  diagnoser(game: string, input: Input): Diagnoser {
    return new Diagnoser(this.engine, game, input);
  }

  /** Reads a text as a row would be read. */
  numbersIn(text: string): number[] {
    return parse(this.engine, text, false).nums;
  }

  /** So many seeds, which are the same for one seed on every platform. */
  seedsFrom(seed: number, count: number): number[] {
    return Array.from(this.engine.draws(toSeed(seed), count, 2n ** 32n));
  }
}

let loading: Promise<Core> | undefined;

export function loadCore(): Promise<Core> {
  return (loading ??= loadEngine().then((engine) => new Core(engine)));
}

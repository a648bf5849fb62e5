// The package's public entry. Whatever is exported here stays supported.
import type { Step } from './coins/types.js';
import { solverOn, type Solver } from './solver.js';
import { loadEngine } from './start.js';
import type { Trace as TraceOf } from './types.js';

export type * from './coins/types.js';
export type * from './game-types.js';
export { InputError } from './input-error.js';
export type { Verdict } from './judge/types.js';
export type { Solver } from './solver.js';
export type * from './types.js';

export type Trace<Item = Step> = TraceOf<Item>;

let loading: Promise<Solver> | undefined;

/** Starts the WebAssembly engine. Every call gives the same solver. */
export function load(): Promise<Solver> {
  return (loading ??= loadEngine().then(solverOn));
}

import createEngine, { type MainModule } from './engine.js';

export type Engine = MainModule;

/** `\0asm`, version 1, and one function type whose result is a SIMD vector. */
const probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

async function startEngine(): Promise<Engine> {
  // Where WebAssembly or its SIMD is missing or forbidden, this throws. Emscripten would also leave an uncaught
  // error in the host's page.
  new WebAssembly.Module(Uint8Array.from(probe));
  return createEngine();
}

let loading: Promise<Engine> | undefined;

/** Starts the engine, once for all callers. */
export function loadEngine(): Promise<Engine> {
  return (loading ??= startEngine());
}

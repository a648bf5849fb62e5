import type { MainModule } from './engine.js';

export type Engine = MainModule;

/** `\0asm`, version 1, and one function type whose result is a SIMD vector. */
const probe = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

export async function startEngine(createEngine: () => Promise<Engine>): Promise<Engine> {
  // Where WebAssembly or its SIMD is missing or forbidden, this throws. Emscripten would also leave an uncaught
  // error in the host's page.
  new WebAssembly.Module(Uint8Array.from(probe));
  return createEngine();
}

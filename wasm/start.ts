import type { MainModule } from './engine.js';

export type Engine = MainModule;

/** The shortest valid module: `\0asm`, version 1. */
const emptyModule = [0, 97, 115, 109, 1, 0, 0, 0];

export async function startEngine(createEngine: () => Promise<Engine>): Promise<Engine> {
  // Where WebAssembly is missing or forbidden this throws. Emscripten would also leave an uncaught
  // error in the host's page.
  new WebAssembly.Module(Uint8Array.from(emptyModule));
  return createEngine();
}

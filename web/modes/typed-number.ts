import { InputError, type Core } from '../../wasm/internal.js';

/** The one number that a text holds, read as a row would be. */
export function numberIn(text: string, core: Core): number | undefined {
  try {
    const numbers = core.numbersIn(text);
    return numbers.length === 1 ? numbers[0] : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

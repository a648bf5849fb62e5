import { InputError, type Solver } from '../../wasm/internal.js';

/** The one number that a text holds, read as a row would be. */
export function numberIn(text: string, solver: Solver): number | undefined {
  try {
    const { nums } = solver.parse(text);
    return nums.length === 1 ? nums[0] : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

import { readFileSync } from 'node:fs';
import { InputError, load } from 'predict-the-winner';

/** The built package, or the wrapper around the engine file that PTW_ENGINE names. */
async function subject(engineFile) {
  if (!engineFile) return { InputError, solver: await load() };
  const source = readFileSync(engineFile).toString('base64');
  const compiled = await import(`data:text/javascript;base64,${source}`);
  const { solverOn } = await import('../../wasm/solver.js');
  const errors = await import('../../wasm/input-error.js');
  return { InputError: errors.InputError, solver: solverOn(await compiled.default()) };
}

const { solver, InputError: Refusal } = await subject(process.env.PTW_ENGINE);
export { solver, Refusal };

export const sum = (nums) => nums.reduce((total, number) => total + number, 0);

/** Player 1's score by trying every game. It shares no formula with the solver. */
export function minimax(nums, first = true) {
  if (nums.length === 0) return 0;
  const left = minimax(nums.slice(1), !first);
  const right = minimax(nums.slice(0, -1), !first);
  return first ? Math.max(nums[0] + left, nums.at(-1) + right) : Math.min(left, right);
}

export const lead = (nums) => 2 * minimax(nums) - sum(nums);

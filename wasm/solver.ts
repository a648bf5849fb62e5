import { fromOutcome } from './coins/convert.js';
import { checkOption } from './input-error.js';
import { makeRow } from './coins/make-row.js';
import { LinearSteps } from './coins/methods/linear.js';
import { RollingSteps } from './coins/methods/rolling.js';
import type { Steps } from './coins/methods/steps.js';
import { TableSteps } from './coins/methods/table.js';
import { TreeSteps } from './coins/methods/tree.js';
import { checkTable } from './coins/modes/check.js';
import { Games } from './coins/modes/games.js';
import { gameIds, gameSolver } from './game.js';
import { checkedRow, toRow, unwrap } from './row.js';
import type { Engine } from './start.js';
import { parse } from './text.js';
import { traceOf } from './trace.js';
import type { Method, Order, Solver, Step } from './types.js';

/** From slowest to fastest. */
export const methods: readonly Method[] = ['recursion', 'memo', 'table', 'rolling', 'linear'];
const orders: readonly Order[] = ['length', 'rows', 'columns'];

export function solverOn(engine: Engine): Solver {
  const solve: Solver['solve'] = (nums, options) => {
    const { method = 'linear' } = options ?? {};
    checkOption('method', method, methods);
    // Making a copy would take longer than solving.
    const row = checkedRow(engine, nums);
    return fromOutcome(unwrap(engine, engine.solve(row, engine.Method[method]), row));
  };

  const openers: Record<Method, (row: Float64Array, order: Order) => Steps<unknown>> = {
    recursion: (row) => new TreeSteps(engine, row, 'recursion'),
    memo: (row) => new TreeSteps(engine, row, 'memo'),
    table: (row, order) => new TableSteps(engine, row, order),
    rolling: (row) => new RollingSteps(engine, row),
    linear: (row) => new LinearSteps(engine, row),
  };

  return {
    solve,
    predictTheWinner: (nums) => solve(nums).firstWins,
    parse: (text, options) => parse(engine, text, Boolean(options?.count)),

    trace(nums, options) {
      const { method = 'table', order = 'length' } = options ?? {};
      checkOption('method', method, methods);
      checkOption('order', order, orders);
      const steps = openers[method](toRow(engine, nums), order);
      return traceOf(steps.stepCount, (index) => steps.step(index) as Step);
    },

    play: (nums, options) => new Games(engine, toRow(engine, nums)).play(options ?? {}),
    makeRow: (request) => makeRow(engine, request),

    checkTable(nums, text) {
      solve(nums);
      return checkTable(engine, toRow(engine, nums), text).verdict;
    },

    games: Object.freeze(gameIds(engine)),
    game: (id: string) => gameSolver(engine, id),
  };
}

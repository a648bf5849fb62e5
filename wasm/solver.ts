import { fromOutcome } from './convert.js';
import { checkOption } from './input-error.js';
import { makeRow } from './make-row.js';
import { LinearSteps } from './methods/linear.js';
import { RollingSteps } from './methods/rolling.js';
import type { Steps } from './methods/steps.js';
import { TableSteps } from './methods/table.js';
import { TreeSteps } from './methods/tree.js';
import { checkTable } from './modes/check.js';
import { Games } from './modes/games.js';
import { checkedRow, toRow, unwrap } from './row.js';
import type { Engine } from './start.js';
import { parse } from './text.js';
import type { Method, Order, Solver, Step, Trace } from './types.js';

/** From slowest to fastest. */
export const methods: readonly Method[] = ['recursion', 'memo', 'table', 'rolling', 'linear'];
const orders: readonly Order[] = ['length', 'rows', 'columns'];

type AnySteps = Steps<unknown>;

export function solverOn(engine: Engine): Solver {
  const solve: Solver['solve'] = (nums, options) => {
    const { method = 'linear' } = options ?? {};
    checkOption('method', method, methods);
    // Making a copy would take longer than solving.
    const row = checkedRow(engine, nums);
    return fromOutcome(unwrap(engine, engine.solve(row, engine.Method[method]), row));
  };

  const openers: Record<Method, (row: Float64Array, order: Order) => AnySteps> = {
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
      return traceOf(openers[method](toRow(engine, nums), order));
    },

    play: (nums, options) => new Games(engine, toRow(engine, nums)).play(options ?? {}),
    makeRow: (request) => makeRow(engine, request),

    checkTable(nums, text) {
      solve(nums);
      return checkTable(engine, toRow(engine, nums), text).verdict;
    },
  };
}

function traceOf(steps: AnySteps): Trace {
  const length = steps.stepCount;
  const step = (index: number): Step => steps.step(index) as Step;
  return {
    length,
    at(index) {
      const whole = Math.trunc(index) || 0;
      if (whole < -length || whole >= length) return undefined;
      return step(whole < 0 ? length + whole : whole);
    },
    *[Symbol.iterator]() {
      for (let index = 0; index < length; index++) yield step(index);
    },
  };
}

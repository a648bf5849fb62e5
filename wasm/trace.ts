import type { Trace } from './types.js';

/** A trace that makes each step when it is asked for. */
export function traceOf<Item>(length: number, step: (index: number) => Item): Trace<Item> {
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

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

const median = (values) => percentile(values, 0.5);

/** Of records with the same fields: the median of each field. */
export function medians(records) {
  const medianOf = (field) => [field, median(records.map((record) => record[field]))];
  return Object.fromEntries(Object.keys(records[0]).map(medianOf));
}

/** The browser's clock is coarse, so a call is repeated until so many milliseconds have passed. */
const batchTime = 60;

function timeBatch(call) {
  // Otherwise the next call would pay for the textbook's 200 MB of garbage.
  globalThis.gc();
  const start = performance.now();
  let calls = 0;
  do {
    call();
    calls++;
  } while (performance.now() - start < batchTime);
  return (performance.now() - start) / calls;
}

/** The median milliseconds of each call. They take turns, so that a slow spell hits them all. */
export function race(calls, rounds = 7) {
  const times = Object.keys(calls).map(() => []);
  for (let round = 0; round < rounds; round++) {
    Object.values(calls).forEach((call, index) => times[index].push(timeBatch(call)));
  }
  return Object.fromEntries(Object.keys(calls).map((name, index) => [name, median(times[index])]));
}

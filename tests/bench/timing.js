function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** Of records with the same fields: the percentile of each field. */
export function percentiles(records, share) {
  const ofField = (field) => [
    field,
    percentile(
      records.map((record) => record[field]),
      share,
    ),
  ];
  return Object.fromEntries(Object.keys(records[0]).map(ofField));
}

export const medians = (records) => percentiles(records, 0.5);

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
  const round = () =>
    Object.fromEntries(Object.entries(calls).map(([name, call]) => [name, timeBatch(call)]));
  return medians(Array.from({ length: rounds }, round));
}

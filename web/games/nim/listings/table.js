/** @param {number} n */
function canWinNim(n, take = [1, 2, 3]) {
  /** @type {boolean[]} */
  const dp = Array(n + 1).fill(false);
  for (let stones = 0; stones <= n; stones++) {
    // @base 4
    if (stones < take[0]) {
      dp[stones] = false;
      continue;
    }
    // @fill 7
    let best = false;
    for (const x of take) {
      if (x > stones) break;
      best = !dp[stones - x];
      if (best) break;
    }
    dp[stones] = best;
  }
  // @result
  return dp[n];
}

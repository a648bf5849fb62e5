/** @param {number} n */
function canWinNim(n, take = [1, 2, 3]) {
  /** @type {boolean[]} */
  const dp = Array(n + 1);
  /** @type {(stones: number) => boolean} */
  // @call
  function wins(stones) {
    // @hit
    if (dp[stones] !== undefined) return dp[stones];
    // @base
    if (stones < take[0]) return (dp[stones] = false);
    // @fill 7
    let best = false;
    for (const x of take) {
      if (x > stones) break;
      best = !wins(stones - x);
      if (best) break;
    }
    return (dp[stones] = best);
  }
  // @result
  return wins(n);
}

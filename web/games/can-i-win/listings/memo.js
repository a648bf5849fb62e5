/** @type {(maxNumber: number, target: number) => boolean} */
function canIWin(maxNumber, target) {
  const sum = (maxNumber * (maxNumber + 1)) / 2;
  // @base 2
  if (target <= 0) return true;
  if (sum < target) return false;
  /** @type {boolean[]} */
  const dp = Array(1 << maxNumber);
  /** @type {(mask: number, left: number) => boolean} */
  // @call
  function wins(mask, left) {
    // @hit
    if (dp[mask] !== undefined) return dp[mask];
    // @fill 8
    let best = false;
    for (let x = 1; x <= maxNumber; x++) {
      const bit = 1 << (x - 1);
      if (mask & bit) continue;
      best = x >= left || !wins(mask | bit, left - x);
      if (best) break;
    }
    return (dp[mask] = best);
  }
  // @result
  return wins(0, target);
}

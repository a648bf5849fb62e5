/** @type {(maxNumber: number, target: number) => boolean} */
function canIWin(maxNumber, target) {
  const sum = (maxNumber * (maxNumber + 1)) / 2;
  // @base 2
  if (target <= 0) return true;
  if (sum < target) return false;
  /** @type {boolean[]} */
  const dp = Array(1 << maxNumber).fill(false);
  for (let mask = (1 << maxNumber) - 1; mask >= 0; mask--) {
    let left = target;
    for (let x = 1; x <= maxNumber; x++) {
      if (mask & (1 << (x - 1))) left -= x;
    }
    if (left <= 0) continue;
    // @fill 8
    let best = false;
    for (let x = 1; x <= maxNumber; x++) {
      const bit = 1 << (x - 1);
      if (mask & bit) continue;
      best = x >= left || !dp[mask | bit];
      if (best) break;
    }
    dp[mask] = best;
  }
  // @result
  return dp[0];
}

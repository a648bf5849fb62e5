/** @param {number[]} nums */
function stoneGameIII(nums) {
  const n = nums.length;
  /** @type {number[]} */
  const dp = Array(n + 1);
  /** @type {(i: number) => number} */
  // @call
  function lead(i) {
    // @hit
    if (dp[i] !== undefined) return dp[i];
    // @base
    if (i === n) return (dp[i] = 0);
    // @fill 7
    let best = -Infinity;
    let gain = 0;
    for (let x = 1; x <= Math.min(3, n - i); x++) {
      gain += nums[i + x - 1];
      best = Math.max(best, gain - lead(i + x));
    }
    return (dp[i] = best);
  }
  // @result 3
  const difference = lead(0);
  if (difference === 0) return 'Tie';
  return difference > 0 ? 'Alice' : 'Bob';
}

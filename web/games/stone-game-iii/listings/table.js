/** @param {number[]} nums */
function stoneGameIII(nums) {
  const n = nums.length;
  /** @type {number[]} */
  const dp = Array(n + 1).fill(0);
  // @base
  dp[n] = 0;
  for (let i = n - 1; i >= 0; i--) {
    // @fill 7
    let best = -Infinity;
    let gain = 0;
    for (let x = 1; x <= Math.min(3, n - i); x++) {
      gain += nums[i + x - 1];
      best = Math.max(best, gain - dp[i + x]);
    }
    dp[i] = best;
  }
  // @result 3
  const difference = dp[0];
  if (difference === 0) return 'Tie';
  return difference > 0 ? 'Alice' : 'Bob';
}

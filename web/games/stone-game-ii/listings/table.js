/** @param {number[]} nums */
function stoneGameII(nums) {
  const n = nums.length;
  /** @type {number[][]} */
  const dp = nums.map(() => Array(n + 1).fill(0));
  for (let i = n - 1; i >= 0; i--) {
    for (let m = 1; m <= n; m++) {
      // @fill 9
      let best = -Infinity;
      let gain = 0;
      for (let x = 1; x <= Math.min(2 * m, n - i); x++) {
        gain += nums[i + x - 1];
        let rest = 0;
        if (i + x < n) rest = dp[i + x][Math.max(m, x)];
        best = Math.max(best, gain - rest);
      }
      dp[i][m] = best;
    }
  }
  const sum = nums.reduce((a, b) => a + b, 0);
  // @result
  return (sum + dp[0][1]) / 2;
}

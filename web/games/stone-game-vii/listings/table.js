/** @param {number[]} nums */
function stoneGameVII(nums) {
  const n = nums.length;
  const prefix = [0];
  for (let i = 0; i < n; i++) {
    prefix.push(prefix[i] + nums[i]);
  }
  /** @type {number[][]} */
  const dp = nums.map(() => Array(n).fill(0));
  // @base
  for (let i = 0; i < n; i++) dp[i][i] = 0;
  for (let length = 2; length <= n; length++) {
    for (let i = 0; i + length <= n; i++) {
      const j = i + length - 1;
      // @fill 5
      let gain = prefix[j + 1] - prefix[i + 1];
      const left = gain - dp[i + 1][j];
      gain = prefix[j] - prefix[i];
      const right = gain - dp[i][j - 1];
      dp[i][j] = Math.max(left, right);
    }
  }
  // @result
  return dp[0][n - 1];
}

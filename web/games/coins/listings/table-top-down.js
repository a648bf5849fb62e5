/** @param {number[]} nums */
function predictTheWinner(nums) {
  const n = nums.length;
  const dp = nums.map(() => Array(n).fill(0));
  // @base
  for (let i = 0; i < n; i++) dp[i][i] = nums[i];
  // Wrong: row i + 1 is not filled yet.
  for (let i = 0; i < n; i++) {
    for (let j = i + 1; j < n; j++) {
      // @read
      // @fill 3
      const left = nums[i] - dp[i + 1][j];
      const right = nums[j] - dp[i][j - 1];
      dp[i][j] = Math.max(left, right);
    }
  }
  // @result
  return dp[0][n - 1] >= 0;
}

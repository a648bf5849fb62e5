/** @param {number[]} nums */
function predictTheWinner(nums) {
  /** @type {number[][]} */
  const dp = nums.map(() => []);
  /** @type {(i: number, j: number) => number} */
  // @call
  function lead(i, j) {
    // @hit
    if (dp[i][j] !== undefined) return dp[i][j];
    // @base
    if (i === j) return (dp[i][j] = nums[i]);
    // @fill 3
    const left = nums[i] - lead(i + 1, j);
    const right = nums[j] - lead(i, j - 1);
    return (dp[i][j] = Math.max(left, right));
  }
  // @result
  return lead(0, nums.length - 1) >= 0;
}

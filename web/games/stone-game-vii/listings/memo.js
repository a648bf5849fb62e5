/** @param {number[]} nums */
function stoneGameVII(nums) {
  const n = nums.length;
  const prefix = [0];
  for (let i = 0; i < n; i++) {
    prefix.push(prefix[i] + nums[i]);
  }
  /** @type {number[][]} */
  const dp = nums.map(() => Array(n));
  /** @type {(i: number, j: number) => number} */
  // @call
  function lead(i, j) {
    // @hit
    if (dp[i][j] !== undefined) return dp[i][j];
    // @base
    if (i === j) return (dp[i][j] = 0);
    // @fill 5
    let gain = prefix[j + 1] - prefix[i + 1];
    const left = gain - lead(i + 1, j);
    gain = prefix[j] - prefix[i];
    const right = gain - lead(i, j - 1);
    return (dp[i][j] = Math.max(left, right));
  }
  // @result
  return lead(0, n - 1);
}

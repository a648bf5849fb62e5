/** @param {number[]} nums */
function predictTheWinner(nums) {
  const n = nums.length;
  const d = Array(n);
  // @base
  for (let i = 0; i < n; i++) d[i] = nums[i];
  for (let length = 2; length <= n; length++) {
    for (let i = 0; i + length <= n; i++) {
      const j = i + length - 1;
      // @fill 3
      const left = nums[i] - d[i + 1];
      const right = nums[j] - d[i];
      d[i] = Math.max(left, right);
    }
  }
  // @result
  return d[0] >= 0;
}

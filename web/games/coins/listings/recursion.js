/** @param {number[]} nums */
function predictTheWinner(nums) {
  /** @type {(i: number, j: number) => number} */
  // @call
  function lead(i, j) {
    // @base
    if (i === j) return nums[i];
    // @fill 3
    const left = nums[i] - lead(i + 1, j);
    const right = nums[j] - lead(i, j - 1);
    return Math.max(left, right);
  }
  // @result
  return lead(0, nums.length - 1) >= 0;
}

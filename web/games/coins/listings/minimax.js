/** @param {number[]} nums */
function predictTheWinner(nums) {
  // sign is 1 for Player 1, and -1 for Player 2.
  /** @type {(i: number, j: number, sign: number) => number} */
  // @call
  function lead(i, j, sign) {
    // @base
    if (i === j) return sign * nums[i];
    // @fill 3
    const left = sign * nums[i] + lead(i + 1, j, -sign);
    const right = sign * nums[j] + lead(i, j - 1, -sign);
    return (sign > 0 ? Math.max : Math.min)(left, right);
  }
  // @result
  return lead(0, nums.length - 1, 1) >= 0;
}

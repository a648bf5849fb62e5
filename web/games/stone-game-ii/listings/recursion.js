/** @param {number[]} nums */
function stoneGameII(nums) {
  const n = nums.length;
  /** @type {(i: number, m: number) => number} */
  // @call
  function lead(i, m) {
    // @fill 9
    let best = -Infinity;
    let gain = 0;
    for (let x = 1; x <= Math.min(2 * m, n - i); x++) {
      gain += nums[i + x - 1];
      let rest = 0;
      if (i + x < n) rest = lead(i + x, Math.max(m, x));
      best = Math.max(best, gain - rest);
    }
    return best;
  }
  const sum = nums.reduce((a, b) => a + b, 0);
  // @result
  return (sum + lead(0, 1)) / 2;
}

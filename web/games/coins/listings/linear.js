/** @param {number[]} nums */
function predictTheWinner(nums) {
  const stack = [];
  for (const number of nums) {
    // @push
    stack.push(number);
    while (stack.length >= 3) {
      const [x, m, y] = stack.slice(-3);
      if (m < x || m < y) break;
      // @fuse
      stack.splice(-3, 3, x - m + y);
    }
  }
  let [lead, sign] = [0, 1];
  let [i, j] = [0, stack.length - 1];
  while (i <= j) {
    // @take 3
    const block = stack[stack[i] >= stack[j] ? i++ : j--];
    lead += sign * block;
    sign = -sign;
  }
  // @result
  return lead >= 0;
}

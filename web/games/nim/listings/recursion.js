/** @param {number} n */
function canWinNim(n, take = [1, 2, 3]) {
  /** @type {(stones: number) => boolean} */
  // @call
  function wins(stones) {
    // @base
    if (stones < take[0]) return false;
    // @fill 7
    let best = false;
    for (const x of take) {
      if (x > stones) break;
      best = !wins(stones - x);
      if (best) break;
    }
    return best;
  }
  // @result
  return wins(n);
}

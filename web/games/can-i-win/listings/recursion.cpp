// @call
bool wins(int maxNumber, int mask, int left) {
  // @fill 9
  bool best = false;
  for (int x = 1; x <= maxNumber; x++) {
    const int bit = 1 << (x - 1);
    if ((mask & bit) != 0) continue;
    best =
        x >= left || !wins(maxNumber, mask | bit, left - x);
    if (best) break;
  }
  return best;
}

bool canIWin(int maxNumber, int target) {
  const long long sum = maxNumber * (maxNumber + 1LL) / 2;
  // @base 2
  if (target <= 0) return true;
  if (sum < target) return false;
  // @result
  return wins(maxNumber, 0, target);
}

#include <vector>
using namespace std;

bool canIWin(int maxNumber, int target) {
  const long long sum = maxNumber * (maxNumber + 1LL) / 2;
  // @base 2
  if (target <= 0) return true;
  if (sum < target) return false;
  vector<bool> dp(1 << maxNumber);
  for (int mask = (1 << maxNumber) - 1; mask >= 0; mask--) {
    int left = target;
    for (int x = 1; x <= maxNumber; x++) {
      if ((mask & (1 << (x - 1))) != 0) left -= x;
    }
    if (left <= 0) continue;
    // @fill 8
    bool best = false;
    for (int x = 1; x <= maxNumber; x++) {
      const int bit = 1 << (x - 1);
      if ((mask & bit) != 0) continue;
      best = x >= left || !dp[mask | bit];
      if (best) break;
    }
    dp[mask] = best;
  }
  // @result
  return dp[0];
}

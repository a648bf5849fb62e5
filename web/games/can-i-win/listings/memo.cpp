#include <optional>
#include <vector>
using namespace std;

using Memo = vector<optional<bool>>;

// @call
bool wins(int maxNumber, Memo& dp, int mask, int left) {
  // @hit
  if (dp[mask].has_value()) return *dp[mask];
  // @fill 9
  bool best = false;
  for (int x = 1; x <= maxNumber; x++) {
    const int bit = 1 << (x - 1);
    if ((mask & bit) != 0) continue;
    best = x >= left ||
           !wins(maxNumber, dp, mask | bit, left - x);
    if (best) break;
  }
  return dp[mask].emplace(best);
}

bool canIWin(int maxNumber, int target) {
  const long long sum = maxNumber * (maxNumber + 1LL) / 2;
  // @base 2
  if (target <= 0) return true;
  if (sum < target) return false;
  Memo dp(1 << maxNumber);
  // @result
  return wins(maxNumber, dp, 0, target);
}

#include <optional>
#include <vector>
using namespace std;

using Memo = vector<optional<bool>>;

// @call
bool wins(const vector<int>& take, Memo& dp, int stones) {
  // @hit
  if (dp[stones].has_value()) return *dp[stones];
  // @base
  if (stones < take[0]) return dp[stones].emplace(false);
  // @fill 7
  bool best = false;
  for (const int x : take) {
    if (x > stones) break;
    best = !wins(take, dp, stones - x);
    if (best) break;
  }
  return dp[stones].emplace(best);
}

bool canWinNim(int n, const vector<int>& take = {1, 2, 3}) {
  Memo dp(n + 1);
  // @result
  return wins(take, dp, n);
}

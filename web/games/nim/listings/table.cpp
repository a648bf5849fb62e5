#include <vector>
using namespace std;

bool canWinNim(int n, const vector<int>& take = {1, 2, 3}) {
  vector<bool> dp(n + 1);
  for (int stones = 0; stones <= n; stones++) {
    // @base 4
    if (stones < take[0]) {
      dp[stones] = false;
      continue;
    }
    // @fill 7
    bool best = false;
    for (const int x : take) {
      if (x > stones) break;
      best = !dp[stones - x];
      if (best) break;
    }
    dp[stones] = best;
  }
  // @result
  return dp[n];
}

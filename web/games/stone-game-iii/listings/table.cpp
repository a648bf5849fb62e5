#include <algorithm>
#include <climits>
#include <string>
#include <vector>
using namespace std;

string stoneGameIII(const vector<int>& nums) {
  const int n = static_cast<int>(nums.size());
  vector<long long> dp(n + 1);
  // @base
  dp[n] = 0;
  for (int i = n - 1; i >= 0; i--) {
    // @fill 7
    long long best = LLONG_MIN;
    long long gain = 0;
    for (int x = 1; x <= min(3, n - i); x++) {
      gain += nums[i + x - 1];
      best = max(best, gain - dp[i + x]);
    }
    dp[i] = best;
  }
  // @result 3
  auto difference = dp[0];
  if (difference == 0) return "Tie";
  return difference > 0 ? "Alice" : "Bob";
}

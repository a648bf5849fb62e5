#include <algorithm>
#include <climits>
#include <numeric>
#include <vector>
using namespace std;

long long stoneGameII(const vector<int>& nums) {
  const int n = static_cast<int>(nums.size());
  vector dp(n, vector<long long>(n + 1));
  for (int i = n - 1; i >= 0; i--) {
    for (int m = 1; m <= n; m++) {
      // @fill 9
      long long best = LLONG_MIN;
      long long gain = 0;
      for (int x = 1; x <= min(2 * m, n - i); x++) {
        gain += nums[i + x - 1];
        long long rest = 0;
        if (i + x < n) rest = dp[i + x][max(m, x)];
        best = max(best, gain - rest);
      }
      dp[i][m] = best;
    }
  }
  auto sum = accumulate(nums.begin(), nums.end(), 0LL);
  // @result
  return (sum + dp[0][1]) / 2;
}

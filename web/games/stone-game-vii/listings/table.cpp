#include <algorithm>
#include <vector>
using namespace std;

long long stoneGameVII(const vector<int>& nums) {
  const int n = static_cast<int>(nums.size());
  vector<long long> prefix(n + 1);
  for (int i = 0; i < n; i++) {
    prefix[i + 1] = prefix[i] + nums[i];
  }
  vector dp(n, vector<long long>(n));
  // @base
  for (int i = 0; i < n; i++) dp[i][i] = 0;
  for (int length = 2; length <= n; length++) {
    for (int i = 0; i + length <= n; i++) {
      const int j = i + length - 1;
      // @fill 5
      auto gain = prefix[j + 1] - prefix[i + 1];
      auto left = gain - dp[i + 1][j];
      gain = prefix[j] - prefix[i];
      auto right = gain - dp[i][j - 1];
      dp[i][j] = max(left, right);
    }
  }
  // @result
  return dp[0][n - 1];
}

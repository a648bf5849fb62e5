#include <algorithm>
#include <vector>
using namespace std;

bool predictTheWinner(const vector<int>& nums) {
  const int n = static_cast<int>(nums.size());
  vector dp(n, vector<long long>(n));
  // @base
  for (int i = 0; i < n; i++) dp[i][i] = nums[i];
  for (int length = 2; length <= n; length++) {
    for (int i = 0; i + length <= n; i++) {
      const int j = i + length - 1;
      // @fill 3
      auto left = nums[i] - dp[i + 1][j];
      auto right = nums[j] - dp[i][j - 1];
      dp[i][j] = max(left, right);
    }
  }
  // @result
  return dp[0][n - 1] >= 0;
}

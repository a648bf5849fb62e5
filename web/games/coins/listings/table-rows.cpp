#include <algorithm>
#include <vector>
using namespace std;

bool predictTheWinner(const vector<int>& nums) {
  const int n = static_cast<int>(nums.size());
  vector dp(n, vector<long long>(n));
  // @base
  for (int i = 0; i < n; i++) dp[i][i] = nums[i];
  for (int i = n - 2; i >= 0; i--) {
    for (int j = i + 1; j < n; j++) {
      // @fill 3
      auto left = nums[i] - dp[i + 1][j];
      auto right = nums[j] - dp[i][j - 1];
      dp[i][j] = max(left, right);
    }
  }
  // @result
  return dp[0][n - 1] >= 0;
}

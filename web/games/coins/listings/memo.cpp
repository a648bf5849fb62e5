#include <algorithm>
#include <optional>
#include <vector>
using namespace std;

using Memo = vector<vector<optional<long long>>>;

// @call 2
long long lead(const vector<int>& nums, Memo& dp, int i,
               int j) {
  // @hit
  if (dp[i][j]) return *dp[i][j];
  // @base
  if (i == j) return dp[i][j].emplace(nums[i]);
  // @fill 3
  auto left = nums[i] - lead(nums, dp, i + 1, j);
  auto right = nums[j] - lead(nums, dp, i, j - 1);
  return dp[i][j].emplace(max(left, right));
}

bool predictTheWinner(const vector<int>& nums) {
  const int n = static_cast<int>(nums.size());
  Memo dp(n, Memo::value_type(n));
  // @result
  return lead(nums, dp, 0, n - 1) >= 0;
}

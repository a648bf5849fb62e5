#include <algorithm>
#include <optional>
#include <vector>
using namespace std;

using Sums = vector<long long>;
using Memo = vector<vector<optional<long long>>>;

// @call
long long lead(const Sums& prefix, Memo& dp, int i, int j) {
  // @hit
  if (dp[i][j]) return *dp[i][j];
  // @base
  if (i == j) return dp[i][j].emplace(0);
  // @fill 5
  auto gain = prefix[j + 1] - prefix[i + 1];
  auto left = gain - lead(prefix, dp, i + 1, j);
  gain = prefix[j] - prefix[i];
  auto right = gain - lead(prefix, dp, i, j - 1);
  return dp[i][j].emplace(max(left, right));
}

long long stoneGameVII(const vector<int>& nums) {
  const int n = static_cast<int>(nums.size());
  Sums prefix(n + 1);
  for (int i = 0; i < n; i++) {
    prefix[i + 1] = prefix[i] + nums[i];
  }
  Memo dp(n, Memo::value_type(n));
  // @result
  return lead(prefix, dp, 0, n - 1);
}

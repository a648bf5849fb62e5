#include <algorithm>
#include <climits>
#include <numeric>
#include <optional>
#include <vector>
using namespace std;

using Memo = vector<vector<optional<long long>>>;

// @call 2
long long lead(const vector<int>& nums, Memo& dp, int i,
               int m) {
  const int n = static_cast<int>(nums.size());
  // @hit
  if (dp[i][m]) return *dp[i][m];
  // @fill 9
  long long best = LLONG_MIN;
  long long gain = 0;
  for (int x = 1; x <= min(2 * m, n - i); x++) {
    gain += nums[i + x - 1];
    long long rest = 0;
    if (i + x < n) rest = lead(nums, dp, i + x, max(m, x));
    best = max(best, gain - rest);
  }
  return dp[i][m].emplace(best);
}

long long stoneGameII(const vector<int>& nums) {
  const int n = static_cast<int>(nums.size());
  Memo dp(n, Memo::value_type(n + 1));
  auto sum = accumulate(nums.begin(), nums.end(), 0LL);
  // @result
  return (sum + lead(nums, dp, 0, 1)) / 2;
}

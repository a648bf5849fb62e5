#include <algorithm>
#include <climits>
#include <optional>
#include <string>
#include <vector>
using namespace std;

using Memo = vector<optional<long long>>;

// @call
long long lead(const vector<int>& nums, Memo& dp, int i) {
  const int n = static_cast<int>(nums.size());
  // @hit
  if (dp[i]) return *dp[i];
  // @base
  if (i == n) return dp[i].emplace(0);
  // @fill 7
  long long best = LLONG_MIN;
  long long gain = 0;
  for (int x = 1; x <= min(3, n - i); x++) {
    gain += nums[i + x - 1];
    best = max(best, gain - lead(nums, dp, i + x));
  }
  return dp[i].emplace(best);
}

string stoneGameIII(const vector<int>& nums) {
  Memo dp(nums.size() + 1);
  // @result 3
  auto difference = lead(nums, dp, 0);
  if (difference == 0) return "Tie";
  return difference > 0 ? "Alice" : "Bob";
}

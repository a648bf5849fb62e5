#include <algorithm>
#include <climits>
#include <string>
#include <vector>
using namespace std;

// @call
long long lead(const vector<int>& nums, int i) {
  const int n = static_cast<int>(nums.size());
  // @base
  if (i == n) return 0;
  // @fill 7
  long long best = LLONG_MIN;
  long long gain = 0;
  for (int x = 1; x <= min(3, n - i); x++) {
    gain += nums[i + x - 1];
    best = max(best, gain - lead(nums, i + x));
  }
  return best;
}

string stoneGameIII(const vector<int>& nums) {
  // @result 3
  auto difference = lead(nums, 0);
  if (difference == 0) return "Tie";
  return difference > 0 ? "Alice" : "Bob";
}

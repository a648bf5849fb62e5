#include <algorithm>
#include <climits>
#include <numeric>
#include <vector>
using namespace std;

// @call
long long lead(const vector<int>& nums, int i, int m) {
  const int n = static_cast<int>(nums.size());
  // @fill 9
  long long best = LLONG_MIN;
  long long gain = 0;
  for (int x = 1; x <= min(2 * m, n - i); x++) {
    gain += nums[i + x - 1];
    long long rest = 0;
    if (i + x < n) rest = lead(nums, i + x, max(m, x));
    best = max(best, gain - rest);
  }
  return best;
}

long long stoneGameII(const vector<int>& nums) {
  auto sum = accumulate(nums.begin(), nums.end(), 0LL);
  // @result
  return (sum + lead(nums, 0, 1)) / 2;
}

#include <algorithm>
#include <vector>
using namespace std;

using Sums = vector<long long>;

// @call
long long lead(const Sums& prefix, int i, int j) {
  // @base
  if (i == j) return 0;
  // @fill 5
  auto gain = prefix[j + 1] - prefix[i + 1];
  auto left = gain - lead(prefix, i + 1, j);
  gain = prefix[j] - prefix[i];
  auto right = gain - lead(prefix, i, j - 1);
  return max(left, right);
}

long long stoneGameVII(const vector<int>& nums) {
  const int n = static_cast<int>(nums.size());
  Sums prefix(n + 1);
  for (int i = 0; i < n; i++) {
    prefix[i + 1] = prefix[i] + nums[i];
  }
  // @result
  return lead(prefix, 0, n - 1);
}

#include <algorithm>
#include <vector>
using namespace std;

// @call
long long lead(const vector<int>& nums, int i, int j) {
  // @base
  if (i == j) return nums[i];
  // @fill 3
  auto left = nums[i] - lead(nums, i + 1, j);
  auto right = nums[j] - lead(nums, i, j - 1);
  return max(left, right);
}

bool predictTheWinner(const vector<int>& nums) {
  const int n = static_cast<int>(nums.size());
  // @result
  return lead(nums, 0, n - 1) >= 0;
}

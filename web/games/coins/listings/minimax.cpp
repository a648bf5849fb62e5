#include <algorithm>
#include <vector>
using namespace std;

// sign is 1 for Player 1, and -1 for Player 2.
// @call 2
long long lead(const vector<int>& nums, int i, int j,
               long long sign) {
  // @base
  if (i == j) return sign * nums[i];
  // @fill 5
  auto left = sign * nums[i];
  auto right = sign * nums[j];
  left += lead(nums, i + 1, j, -sign);
  right += lead(nums, i, j - 1, -sign);
  return sign > 0 ? max(left, right) : min(left, right);
}

bool predictTheWinner(const vector<int>& nums) {
  const int n = static_cast<int>(nums.size());
  // @result
  return lead(nums, 0, n - 1, 1) >= 0;
}

#include <algorithm>
#include <vector>
using namespace std;

bool predictTheWinner(const vector<int>& nums) {
  const int n = static_cast<int>(nums.size());
  vector<long long> d(n);
  // @base
  for (int i = 0; i < n; i++) d[i] = nums[i];
  for (int length = 2; length <= n; length++) {
    for (int i = 0; i + length <= n; i++) {
      const int j = i + length - 1;
      // @fill 3
      auto left = nums[i] - d[i + 1];
      auto right = nums[j] - d[i];
      d[i] = max(left, right);
    }
  }
  // @result
  return d[0] >= 0;
}

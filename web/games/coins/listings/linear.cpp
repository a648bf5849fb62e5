#include <vector>
using namespace std;

bool predictTheWinner(const vector<int>& nums) {
  vector<long long> stack;
  for (const int number : nums) {
    // @push
    stack.push_back(number);
    while (stack.size() >= 3) {
      auto x = stack.end()[-3];
      auto m = stack.end()[-2];
      auto y = stack.end()[-1];
      if (m < x || m < y) break;
      // @fuse 2
      stack.resize(stack.size() - 2);
      stack.back() = x - m + y;
    }
  }
  long long lead = 0;
  int i = 0;
  int j = static_cast<int>(stack.size()) - 1;
  for (int sign = 1; i <= j; sign = -sign) {
    // @take 2
    auto block = stack[stack[i] >= stack[j] ? i++ : j--];
    lead += sign * block;
  }
  // @result
  return lead >= 0;
}

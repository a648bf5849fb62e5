// Solutions as learners write them, each printed under its bug. Reads a row from each line.
// It is built with -fwrapv, to overflow as it does on a judge.
#include <algorithm>
#include <cstddef>
#include <cstdio>
#include <iostream>
#include <vector>

namespace {

template <typename Number>
void solve(const char* bug, const std::vector<Number>& a, bool topDown) {
  const std::size_t n = a.size();
  std::vector dp(n, std::vector<Number>(n));
  for (std::size_t i = 0; i < n; ++i) dp[i][i] = a[i];
  for (std::size_t pass = 0; pass < n; ++pass) {
    const std::size_t i = topDown ? pass : n - 1 - pass;
    for (std::size_t j = i + 1; j < n; ++j) {
      dp[i][j] = std::max(a[i] - dp[i + 1][j], a[j] - dp[i][j - 1]);
    }
  }

  std::printf("# %s\n", bug);
  for (std::size_t i = 0; i < n; ++i) {
    for (std::size_t j = i; j < n; ++j) std::printf("%lld\t", static_cast<long long>(dp[i][j]));
    std::putchar('\n');
  }
}

}  // namespace

int main() {
  std::vector<long long> a;
  for (long long number = 0; std::cin >> number;) {
    a.push_back(number);
    if (std::cin.get() != '\n') continue;
    solve("right", a, false);
    solve("order", a, true);
    solve("overflow", std::vector<int>(a.begin(), a.end()), false);
    a.clear();
  }
}

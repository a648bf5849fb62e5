// Values printed in public problem statements.
#include "support.hpp"

namespace ptw::test {
namespace {

Numbers outcome(const Numbers& numbers) { return figuresOf(solve(rowOf(numbers))); }

std::vector<Numbers> tableRows(const Numbers& numbers) {
  const Coins::Table table(rowOf(numbers));
  std::vector<Numbers> rows(numbers.size());
  for (Score i = 0; i < std::ssize(numbers); ++i) {
    for (Score j = i; j < std::ssize(numbers); ++j) rows[dp::toIndex(i)].push_back(table({i, j}));
  }
  return rows;
}

dp::Line line(const Numbers& numbers) { return *play(rowOf(numbers), {}); }

}  // namespace

TEST_CASE("The worked example 1 2 3") {
  CHECK(outcome({1, 2, 3}) == Numbers{1, 2, 4, 2});
  CHECK(tableRows({1, 2, 3}) == std::vector<Numbers>{{1, 1, 2}, {2, 1}, {3}});
  CHECK(line({1, 2, 3}) == dp::Line{dp::Ends::right, dp::Ends::right, dp::Ends::left});
}

TEST_CASE("LeetCode 486, Predict the Winner") {
  CHECK(outcome({1, 5, 2}) == Numbers{0, -2, 3, 5});
  CHECK(tableRows({1, 5, 2}) == std::vector<Numbers>{{1, 4, -2}, {5, 3}, {2}});
  CHECK(line({1, 5, 2}) == dp::Line{dp::Ends::right, dp::Ends::right, dp::Ends::left});
  CHECK(outcome({1, 5, 233, 7}) == Numbers{1, 222, 234, 12});
  CHECK(outcome({1, 1}) == Numbers{1, 0, 1, 1});
  CHECK(outcome({1, 5, 4}) == Numbers{1, 0, 5, 5});
  CHECK(outcome({0, 0, 7, 6, 5, 6, 1}) == Numbers{0, -1, 12, 13});
}

TEST_CASE("LeetCode 877, Stone Game") { CHECK(solve(rowOf({5, 3, 4, 5})).firstWins); }

TEST_CASE("AtCoder Educational DP, problem L") {
  constexpr Score billion = 1'000'000'000;
  CHECK(solve(rowOf({10, 80, 90, 30})).difference == 10);
  CHECK(solve(rowOf({10, 100, 10})).difference == -80);
  CHECK(solve(rowOf({billion, 1, billion, 1, billion, 1, billion, 1, billion, 1})).difference ==
        4'999'999'995);
}

TEST_CASE("CSES 1097, IOI 1996 and GeeksforGeeks") {
  CHECK(solve(rowOf({4, 5, 1, 3})).firstScore == 8);
  CHECK(outcome({4, 7, 2, 9, 5, 2}) == Numbers{1, 7, 18, 11});
  CHECK(solve(rowOf({8, 15, 3, 7})).firstScore == 22);
}

TEST_CASE("Codeforces 381A: greedy against greedy") {
  const auto scores = [](const Numbers& numbers) {
    const auto [first, second] = scoresOf(rowOf(numbers), {"greedy", "greedy"});
    return Numbers{first, second};
  };
  CHECK(scores({4, 1, 2, 10}) == Numbers{12, 5});
  CHECK(scores({1, 2, 3, 4, 5, 6, 7}) == Numbers{16, 12});
}

TEST_CASE("SPOJ, Two Ends: anti-greedy against greedy") {
  const dp::Pairing pairing{"anti-greedy", "greedy"};
  CHECK(scoresOf(rowOf({3, 2, 10, 4}), pairing).lead() == 7);
  CHECK(scoresOf(rowOf({2, 2, 1, 5, 3, 8, 7, 3}), pairing).lead() == 5);
}

}  // namespace ptw::test

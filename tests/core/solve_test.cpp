#include "support.hpp"

namespace ptw::test {
namespace {

Numbers outcomeFor(const Row& row, Score firstScore) {
  const Score secondScore = sumOf(row.numbers()) - firstScore;
  return {firstScore >= secondScore ? 1 : 0, firstScore - secondScore, firstScore, secondScore};
}

// Every method that takes the row gives this score.
void checkMethods(const Row& row, Score firstScore) {
  CAPTURE(numbersOf(row));
  REQUIRE(figuresOf(solve(row)) == outcomeFor(row, firstScore));
  for (const Method method : allMethods) {
    if (row.size() > maxLength(method, Purpose::Solve)) continue;
    CAPTURE(method);
    REQUIRE(figuresOf(*solve(row, method)) == outcomeFor(row, firstScore));
  }
}

}  // namespace

TEST_CASE("Every method agrees with minimax on every short row") {
  for (const Row& row : shortRows()) checkMethods(row, minimaxScore(row.numbers()));
}

TEST_CASE("Every method agrees with a table of totals on long rows") {
  for (const std::size_t length : {12U, 64U, 300U}) {
    for (const Row& row : seededRows(length)) checkMethods(row, moverTotals(row).front().back());
  }
}

TEST_CASE("The recursive methods take a row at their limit, and refuse one past it") {
  for (const auto& [method, limit] : {std::pair{Method::Recursion, 12U}, {Method::Memo, 64U}}) {
    CHECK(solve(rowOf(Numbers(limit, 1)), method)->difference == 0);
    CHECK(solve(rowOf(Numbers(limit + 1, 1)), method).error().limit == limit);
  }
}

TEST_CASE("solve is exact at the value limit") {
  CHECK(figuresOf(solve(rowOf({maxMagnitude}))) == Numbers{1, maxMagnitude, maxMagnitude, 0});
  CHECK(figuresOf(solve(rowOf({-maxMagnitude}))) == Numbers{0, -maxMagnitude, -maxMagnitude, 0});
}

}  // namespace ptw::test

#include "support.hpp"

#include <ptw/coins/make_row.hpp>

namespace ptw::test {
namespace {

constexpr std::array properties{Property::GreedyLoses, Property::SecondWins, Property::Tie,
                                Property::SmallerEnd};

// By the table of totals, which the generator does not use.
bool has(const Numbers& numbers, Property property) {
  const auto totals = moverTotals(rowOf(numbers));
  const std::size_t last = numbers.size() - 1;
  const Score lead = 2 * totals[0][last] - sumOf(numbers);
  if (property == Property::GreedyLoses) return lead >= 0 && greedyLead(numbers) < 0;
  if (property == Property::SecondWins) return lead < 0;
  if (property == Property::Tie) return lead == 0;
  if (numbers.front() == numbers.back()) return false;
  const Score lostAfterLeft = totals[1][last];
  const Score lostAfterRight = totals[0][last - 1];
  return numbers.front() < numbers.back() ? lostAfterLeft < lostAfterRight
                                          : lostAfterRight < lostAfterLeft;
}

bool anyRowHas(const RowRequest& request, Numbers& start) {
  if (start.size() == request.length) return has(start, request.property);
  for (Score number = request.low; number <= request.high; ++number) {
    start.push_back(number);
    if (anyRowHas(request, start)) return true;
    start.pop_back();
  }
  return false;
}

void checkRow(const RowRequest& request) {
  const auto row = makeRow(request);
  REQUIRE(row);
  const Numbers numbers = numbersOf(*row);
  REQUIRE(numbers.size() == request.length);
  REQUIRE(std::ranges::min(numbers) >= request.low);
  REQUIRE(std::ranges::max(numbers) <= request.high);
  REQUIRE(has(numbers, request.property));
}

}  // namespace

TEST_CASE("a small request is met whenever any row meets it") {
  for (const Property property : properties) {
    for (std::size_t length = 1; length <= 7; ++length) {
      for (Score low = -3; low <= 3; ++low) {
        for (Score high = low; high <= low + (length < 6 ? 3 : 2); ++high) {
          CAPTURE(property, length, low, high);
          const RowRequest request{length, low, high, property, length};
          Numbers start;
          if (anyRowHas(request, start)) {
            checkRow(request);
          } else {
            REQUIRE_FALSE(makeRow(request));
          }
        }
      }
    }
  }
}

TEST_CASE("rare rows are built, among large values and in long rows too") {
  for (const Property property : properties) {
    for (const std::size_t length : {4U, 5U, 6U, 7U, 20U, 21U, 200U, 201U}) {
      if (property == Property::SecondWins && length % 2 == 0) continue;
      const Score most = maxMagnitude / static_cast<Score>(length);
      for (const auto& [low, high] : std::vector<std::pair<Score, Score>>{
               {1, 20}, {1, 1'000'000'000}, {-1000, 10}, {-most, most}}) {
        CAPTURE(property, length, low, high);
        for (std::uint64_t seed = 0; seed < 3; ++seed)
          checkRow({length, low, high, property, seed});
      }
    }
  }
}

TEST_CASE("a long row of few different values is found too") {
  checkRow({1001, 1, 3, Property::GreedyLoses, 5});
  checkRow({1001, 0, 2, Property::SmallerEnd, 5});
}

TEST_CASE("an impossible request is told why") {
  const auto code = [](const RowRequest& request) { return makeRow(request).error().code; };
  CHECK(code({6, 1, 20, Property::SecondWins}) == ErrorCode::ImpossibleEven);
  CHECK(code({3, 1, 20, Property::GreedyLoses}) == ErrorCode::ImpossibleLength);
  CHECK(code({5, 100, 110, Property::Tie}) == ErrorCode::ImpossibleRange);
  CHECK(code({6, 0, 1, Property::SmallerEnd}) == ErrorCode::ImpossibleRange);
  CHECK(code({6, 2, 1}) == ErrorCode::EmptyRange);
  CHECK(code({0, 1, 2}) == ErrorCode::Empty);
  CHECK(code({2, 0, maxMagnitude}) == ErrorCode::TooLarge);
  CHECK(code({Coins::Table::maxLength + 1, 1, 9, Property::Tie}) == ErrorCode::TooLong);
}

TEST_CASE("where greedy loses strictly, best play is never a tie") {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    for (std::size_t length = 4; length <= 11; ++length) {
      const Row row = *makeRow({length, 1, 20, Property::GreedyLosesStrictly, seed});
      REQUIRE(minimaxLead(row, wholeOf(row)) > 0);
      REQUIRE(greedyLead(row.numbers()) < 0);
    }
  }
  const Row row = *makeRow({1001, 1, 20, Property::GreedyLosesStrictly, 0});
  CHECK(solve(row).difference > 0);
  CHECK(greedyLead(row.numbers()) < 0);
}

}  // namespace ptw::test

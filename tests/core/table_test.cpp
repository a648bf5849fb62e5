#include "support.hpp"

#include <limits>

namespace ptw::test {
namespace {

dp::Ends endsOf(std::size_t i, std::size_t j) {
  return {static_cast<Score>(i), static_cast<Score>(j)};
}

}  // namespace

TEST_CASE("A table too large to keep whole rebuilds its cells") {
  Random random(1);
  const Row row = *randomRow(random, 1500, -1'000'000'000, 1'000'000'000);
  const Coins::Table table(row);
  const auto leads = leadsByTotals(row);
  for (std::size_t i = 0; i < row.size(); i += 107) {
    for (std::size_t j = i; j < row.size(); ++j) {
      REQUIRE(table(endsOf(i, j)) == leads[i][j]);
    }
  }
}

TEST_CASE("A table filled in slices is the same table") {
  Random random(2);
  const Row row = *randomRow(random, 900, -99, 99);
  const Coins::Table table(row);
  for (const double share : {0.0, 0.1, 0.1, 0.7, 0.3}) table.fillTo(share);
  const auto leads = leadsByTotals(row);
  for (std::size_t j = 5; j < row.size(); ++j) REQUIRE(table(endsOf(5, j)) == leads[5][j]);
}

TEST_CASE("Narrow lanes serve up to the last sum that fits them, at every length") {
  constexpr Score most = std::numeric_limits<std::int32_t>::max();
  for (const Score magnitude : {most, most + 1, maxMagnitude}) {
    for (Score length = 1; length <= 40; ++length) {
      // With alternating signs, leads reach the whole magnitude.
      Numbers numbers;
      for (Score index = 0; index < length; ++index) {
        numbers.push_back((index % 2 == 0 ? -1 : 1) * ((magnitude + index) / length));
      }
      const Row row = rowOf(numbers);
      REQUIRE(row.magnitude() == magnitude);
      const Score lead = leadsByTotals(row).front().back();
      REQUIRE(solve(row, Method::Rolling)->difference == lead);
      REQUIRE(solve(row, Method::Table)->difference == lead);
    }
  }
}

TEST_CASE("A row past the table's limit is refused") {
  const auto table = Coins::Table::fill(*Coins::from(Numbers(Coins::Table::maxLength + 1, 1)));
  REQUIRE_FALSE(table);
  CHECK(table.error().code == ErrorCode::TooLongForMethod);
}

}  // namespace ptw::test

#include "support.hpp"

#include <ptw/practice.hpp>

namespace ptw::test {

TEST_CASE("an answer is right just when minimax gives it") {
  for (const Row& row : shortRows(5)) {
    const Score lead = minimaxLead(row, row.whole());
    REQUIRE((markWinner(row, Player::First) == Slip::None) == (lead >= 0));
    REQUIRE((markWinner(row, Player::Second) == Slip::None) == (lead < 0));
    if (row.size() == 1) continue;

    const Table table = *Table::fill(row);
    for (Score given = -16; given <= 16; ++given) {
      REQUIRE((markValue(table, row.whole(), given) == Slip::None) == (given == lead));
    }
    for (const End end : {End::Left, End::Right}) {
      const Score netted =
          row[row.whole().indexAt(end)] - minimaxLead(row, row.whole().without(end));
      REQUIRE((markMove(table, row.whole(), end) == Slip::None) == (netted == lead));
    }
  }
}

TEST_CASE("a wrong value gets its reason, unless it has two") {
  // 5 233 7 is worth -221 and 1 5 233 is worth 229, so the top cell is 1 + 221; the score is 234.
  const Table table = *Table::fill(rowOf({1, 5, 233, 7}));
  const auto slip = [&](Score given) { return markValue(table, {0, 3}, given); };
  CHECK(slip(7 + 229) == Slip::Added);
  CHECK(slip(1 - 221) == Slip::Added);
  // That is what the larger end comes to, and also the right value with the wrong sign.
  CHECK(slip(7 - 229) == Slip::Unknown);
  CHECK(slip(7) == Slip::LargerEnd);
  CHECK(slip(7 + 221) == Slip::WrongCell);
  CHECK(slip(234) == Slip::GaveScore);
  CHECK(slip(100) == Slip::Unknown);
  CHECK(markValue(table, {0, 1}, 1 - 5) == Slip::Unknown);

  // The ends come to 9 - 1 and 2 - 8. The larger one is best, so to take it is no slip.
  const Table other = *Table::fill(rowOf({9, 1, 2}));
  CHECK(markValue(other, {0, 2}, 9) == Slip::Unknown);
  CHECK(markValue(other, {0, 2}, 2 - 8) == Slip::WorseEnd);
  CHECK(markValue(other, {0, 2}, -8) == Slip::Flipped);
  // The ends come to 3 + 9 and 4 - 14.
  CHECK(markValue(*Table::fill(rowOf({3, 2, 15, 4})), {0, 3}, 4 - 14) == Slip::LargerEnd);
}

TEST_CASE("a cell reads the two that one move leaves, in either order") {
  CHECK(markSources({1, 3}, {2, 3}, {1, 2}) == Slip::None);
  CHECK(markSources({1, 3}, {1, 2}, {2, 3}) == Slip::None);
  CHECK(markSources({1, 3}, {1, 2}, {1, 2}) == Slip::OtherCells);
  CHECK(markSources({1, 3}, {1, 1}, {3, 3}) == Slip::OtherCells);
}

TEST_CASE("a prediction or a move that greedy play would make is told so") {
  const Row row = rowOf({1, 5, 233, 7});
  CHECK(markWinner(row, Player::Second) == Slip::LargerEnd);
  CHECK(markWinner(rowOf({1, 5, 2}), Player::First) == Slip::Unknown);
  CHECK(markMove(*Table::fill(row), {0, 3}, End::Right) == Slip::LargerEnd);
  CHECK(markMove(*Table::fill(row), {0, 1}, End::Left) == Slip::WorseEnd);
}

}  // namespace ptw::test

#include "support.hpp"

#include <ptw/review.hpp>

namespace ptw::test {
namespace {

// The first player's final score if both play best from here, by trying every game.
Score outlook(const Row& row, const Position& position) {
  if (!position.remaining) return position.firstScore;
  const auto rest = row.numbers().subspan(position.remaining->i, position.remaining->length());
  return position.firstScore + minimaxScore(rest, position.toMove == Player::First);
}

}  // namespace

TEST_CASE("a move costs what it takes off the mover's best final score") {
  for (const Row& row : seededRows(10)) {
    const Game game = *play(row, {Strategy::Random, Strategy::Random, row.size()});
    const Review marked = review(*Table::fill(row), game);
    std::optional<std::size_t> turningMove;
    for (std::size_t turn = 0; turn < row.size(); ++turn) {
      const Score before = outlook(row, positionAfter(row, game, turn));
      const Score afterwards = outlook(row, marked.marks[turn].after);
      REQUIRE(marked.marks[turn].cost == (turn % 2 == 0 ? 1 : -1) * (before - afterwards));
      if ((2 * before >= row.sum()) != (2 * afterwards >= row.sum())) turningMove = turn;
    }
    REQUIRE(marked.turningMove == turningMove);
  }
}

TEST_CASE("equally good ends both cost nothing") {
  const Cell cell = Table::fill(rowOf({1, 5, 2}))->cell({0, 2});
  REQUIRE(cell.choice->best() == Best::Both);
  CHECK(costOf(cell, End::Left) == 0);
  CHECK(costOf(cell, End::Right) == 0);
}

}  // namespace ptw::test

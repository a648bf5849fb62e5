// The coins' best games, whole and as play-outs.
#include <ptw/coins/linear.hpp>
#include <ptw/dp/play_out.hpp>
#include <ptw/dp/review.hpp>

#include "support.hpp"

namespace ptw::test {
namespace {

// No move gives away a point.
void checkBestPlay(const Row& row, const dp::Line& line) {
  CAPTURE(numbersOf(row));
  REQUIRE(line.size() == row.size());
  const Score best = minimaxScore(row.numbers());
  Rest rest = row.numbers();
  Score firstScore = 0;
  bool firstToMove = true;
  for (const dp::Move move : line) {
    const bool left = move == dp::Ends::left;
    if (firstToMove) firstScore += left ? rest.front() : rest.back();
    rest = rest.subspan(left ? 1 : 0, rest.size() - 1);
    firstToMove = !firstToMove;
    REQUIRE(firstScore + minimaxScore(rest, firstToMove) == best);
  }
}

}  // namespace

TEST_CASE("Every move of the table's game is best") {
  for (const Row& row : shortRows()) checkBestPlay(row, *play(row, {}));
}

TEST_CASE("Every move of the linear method's game is best") {
  for (const Row& row : shortRows()) checkBestPlay(row, linearLine(row));
  for (const Row& row : seededRows(14)) checkBestPlay(row, linearLine(row));
}

TEST_CASE("Between equally good ends, best play takes the larger number, then the left") {
  CHECK(play(rowOf({1, 5, 2}), {})->front() == dp::Ends::right);
  CHECK(play(rowOf({2, 5, 1}), {})->front() == dp::Ends::left);
  CHECK(play(rowOf({3, 3}), {})->front() == dp::Ends::left);
}

TEST_CASE("A row too long for a table is still played out") {
  Numbers numbers(Coins::Table::maxLength + 2);
  std::iota(numbers.begin(), numbers.end(), 1);
  // On a rising row each player takes the right end, and the first gains 1 with every pair.
  CHECK(scoresOf(rowOf(numbers), {}).lead() == std::ssize(numbers) / 2);
}

TEST_CASE("Either end takes the last number") {
  const auto game = gameOn(rowOf({1, 5}));
  for (const dp::Move last : {dp::Ends::left, dp::Ends::right}) {
    CHECK(dp::review(game, dp::Line{dp::Ends::right, last}).isOver);
  }
}

TEST_CASE("A blunder costs the points that it hands to the opponent") {
  const dp::Review review = dp::review(gameOn(rowOf({1, 5, 233, 7})), dp::Line{dp::Ends::right});
  CHECK(review.turns.at(0).cost == 234 - 12);
}

TEST_CASE("A play-out lists its numbers in the order in which they are taken") {
  const auto game = gameOn(rowOf({9, 1, 5, 233, 7}));
  const dp::PlayOut played = dp::playOut(game, game.start(), dp::Ends::left);
  CHECK(played.opponent.gains == Numbers{1, 233});
  CHECK(played.own.gains == Numbers{7, 5});
}

TEST_CASE("A long play-out has only its totals") {
  Random random(1);
  const Row row = *randomRow(random, 200, -1000, 1000);
  const auto game = gameOn(row);
  const dp::PlayOut played = dp::playOut(game, game.start(), dp::Ends::left);
  CHECK(played.opponent.total == moverTotals(row)[1].back());
  CHECK(played.ownScore == row.sum() - played.opponent.total);
  CHECK(played.own.moves.empty());
}

}  // namespace ptw::test

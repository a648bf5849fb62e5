#include <ptw/dp/mark.hpp>

#include "support.hpp"

namespace ptw::test {
namespace {

std::optional<dp::Mistake> markAtStart(std::string_view id, const Numbers& numbers, Score given,
                                       dp::Cells cells = dp::Cells::Lead) {
  const auto game = *dp::gameNamed(id).open({numbers});
  return dp::markValue(*game, game->start(), given, cells);
}

}  // namespace

TEST_CASE("a wrong value gets the mistake that leads to it") {
  // The moves gain 5, 7 and 6, and leave values of 10, 8 and 9.
  const auto mark = [](Score given) { return markAtStart("stone-game-iii", {5, 2, -1, 9}, given); };
  CHECK_FALSE(mark(-1));
  CHECK(mark(15) == dp::Mistake::Added);
  CHECK(mark(-3) == dp::Mistake::WorseOption);
  CHECK(mark(1) == dp::Mistake::Flipped);
  CHECK(mark(99) == dp::Mistake::Unknown);

  // 5 233 7 is worth -221 and 1 5 233 is worth 229, so the top cell is 1 + 221. The total is 234.
  CHECK(markAtStart("coins", {1, 5, 233, 7}, 1 - 221) == dp::Mistake::Added);
  CHECK(markAtStart("coins", {1, 5, 233, 7}, 7) == dp::Mistake::OnlyGain);
  CHECK(markAtStart("coins", {1, 5, 233, 7}, 7 + 221) == dp::Mistake::Swapped);
  CHECK(markAtStart("coins", {1, 5, 233, 7}, 234) == dp::Mistake::GaveTotal);
  // The ends come to 3 + 9 and 4 - 14.
  CHECK(markAtStart("coins", {3, 2, 15, 4}, 4 - 14) == dp::Mistake::Greedy);
}

TEST_CASE("a wrong value with two readings gets neither") {
  // To take both comes to 3, and so does adding the cell of the -5 to the 8.
  CHECK(markAtStart("stone-game-iii", {8, -5}, 3) == dp::Mistake::Unknown);
  // That is what the larger end comes to, and also the right value with the wrong sign.
  CHECK(markAtStart("coins", {1, 5, 233, 7}, 7 - 229) == dp::Mistake::Unknown);
}

TEST_CASE("an answer is not called greedy where the largest gain is the best move") {
  CHECK(markAtStart("coins", {9, 1, 2}, 9) == dp::Mistake::OnlyGain);
  CHECK(markAtStart("coins", {9, 1, 2}, 2 - 8) == dp::Mistake::WorseOption);
}

TEST_CASE("a wrong total gets the mistake that leads to it") {
  // Best play gives 8 to 5, and taking the left end 7 to 6.
  const auto mark = [](Score given) {
    return markAtStart("coins", {4, 5, 1, 3}, given, dp::Cells::Total);
  };
  CHECK_FALSE(mark(8));
  CHECK(mark(3) == dp::Mistake::GaveLead);
  CHECK(mark(7) == dp::Mistake::WorseOption);
  CHECK(mark(5) == dp::Mistake::Flipped);
  CHECK(mark(13) == dp::Mistake::Unknown);
}

TEST_CASE("a cell's sources are those that one move leaves, in any order") {
  const auto game = gameOn(rowOf({1, 5, 233, 7}));
  const auto cell = [&](Score i, Score j) { return *game.find(Numbers{i, j}); };
  CHECK_FALSE(dp::markSources(game, cell(1, 3), {cell(2, 3), cell(1, 2)}));
  CHECK_FALSE(dp::markSources(game, cell(1, 3), {cell(1, 2), cell(2, 3)}));
  CHECK(dp::markSources(game, cell(1, 3), {cell(1, 2), cell(1, 2)}) == dp::Mistake::OtherCells);
  CHECK(dp::markSources(game, cell(1, 3), {cell(1, 1), cell(3, 3)}) == dp::Mistake::OtherCells);
}

TEST_CASE("a prediction or a move that greedy play would make is told so") {
  const auto game = gameOn(rowOf({1, 5, 233, 7}));
  CHECK(dp::markWinner(game, dp::Winner::Second) == dp::Mistake::Greedy);
  CHECK(dp::markWinner(gameOn(rowOf({1, 5, 2})), dp::Winner::First) == dp::Mistake::Unknown);
  CHECK(dp::markMove(game, game.start(), dp::Ends::right) == dp::Mistake::Greedy);
  CHECK(dp::markMove(game, *game.find(Numbers{0, 1}), dp::Ends::left) == dp::Mistake::WorseOption);
}

TEST_CASE("where nobody wins, neither player is the right prediction") {
  for (const auto& [id, input] :
       {std::pair{"can-i-win", dp::Input{{3}, {7}}}, {"stone-game-iii", dp::Input{{1, 2, 3, 6}}}}) {
    const auto game = *dp::gameNamed(id).open(input);
    CHECK_FALSE(dp::markWinner(*game, dp::Winner::Neither));
    CHECK(dp::markWinner(*game, dp::Winner::First));
    CHECK(dp::markWinner(*game, dp::Winner::Second));
  }
}

}  // namespace ptw::test

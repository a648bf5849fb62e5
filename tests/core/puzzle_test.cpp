#include "support.hpp"

#include <ptw/coins/puzzle.hpp>

namespace ptw::test {
namespace {

// The lead that so many moves bring if the first of them takes this end, by trying them all.
Score leadWithin(Rest rest, bool left, std::size_t moves) {
  const Score taken = left ? rest.front() : rest.back();
  const Rest remaining = left ? rest.subspan(1) : rest.first(rest.size() - 1);
  if (moves == 1 || remaining.empty()) return taken;
  return taken -
         std::max(leadWithin(remaining, true, moves - 1), leadWithin(remaining, false, moves - 1));
}

// The mover's final lead, if the mover and the opponent each look so many moves ahead.
Score finalLead(Rest rest, std::size_t own, std::size_t opposing) {
  if (rest.empty()) return 0;
  const bool left = std::pair(leadWithin(rest, true, own), rest.front()) >=
                    std::pair(leadWithin(rest, false, own), rest.back());
  return left ? rest.front() - finalLead(rest.subspan(1), opposing, own)
              : rest.back() - finalLead(rest.first(rest.size() - 1), opposing, own);
}

}  // namespace

TEST_CASE("each puzzle can be won, but not by looking as many moves ahead as its level") {
  for (std::size_t level = 1; level <= puzzleCount; ++level) {
    const Row row = puzzle(level);
    REQUIRE(puzzleLevel(row) == level);
    REQUIRE(minimaxLead(row, wholeOf(row)) > 0);
    for (std::size_t moves = 1; moves <= level; ++moves) {
      REQUIRE(finalLead(row.numbers(), moves, row.size()) < 0);
    }
  }
}

TEST_CASE("a row that greedy play wins, or that cannot be won, is no puzzle") {
  CHECK(puzzleLevel(rowOf({1, 5, 233, 7})) == 1);
  CHECK_FALSE(puzzleLevel(rowOf({1, 2, 3, 4})));
  CHECK_FALSE(puzzleLevel(rowOf({0, 0, 7, 6, 5, 6, 1})));
}

}  // namespace ptw::test

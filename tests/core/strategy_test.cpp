#include "support.hpp"

#include <set>

namespace ptw::test {
namespace {

// The most that one player can score against a greedy opponent, by trying every game.
Score mostAgainstGreedy(std::span<const Score> numbers, bool ownTurn) {
  if (numbers.empty()) return 0;
  const Score left = mostAgainstGreedy(numbers.subspan(1), !ownTurn);
  const Score right = mostAgainstGreedy(numbers.first(numbers.size() - 1), !ownTurn);
  if (ownTurn) return std::max(numbers.front() + left, numbers.back() + right);
  return numbers.front() >= numbers.back() ? left : right;
}

// The same for rows too long for that: the player's own totals, by the interval that is left.
Score mostAgainstGreedyByTotals(const Row& row, Player player) {
  std::vector<Numbers> totals(row.size() + 1, Numbers(row.size() + 1));
  for (std::size_t from = row.size(); from-- > 0;) {
    for (std::size_t to = from + 1; to <= row.size(); ++to) {
      const Score left = totals[from + 1][to];
      const Score right = totals[from][to - 1];
      const Score greedy = row[from] >= row[to - 1] ? left : right;
      const bool firstToMove = (row.size() - (to - from)) % 2 == 0;
      const bool ownTurn = firstToMove == (player == Player::First);
      totals[from][to] = ownTurn ? std::max(row[from] + left, row[to - 1] + right) : greedy;
    }
  }
  return totals[0][row.size()];
}

Score largerParitySum(std::span<const Score> numbers) {
  Score every2nd = 0;
  for (std::size_t index = 0; index < numbers.size(); index += 2) every2nd += numbers[index];
  return std::max(every2nd, sumOf(numbers) - every2nd);
}

}  // namespace

TEST_CASE("greedy takes the larger end, and the left of two equal ones") {
  for (const Row& row : shortRows(6)) {
    const Score lead = greedyLead(row.numbers());
    REQUIRE(scoresOf(row, {"greedy", "greedy"}).lead() == lead);
    REQUIRE((dp::greedyWinner(gameOn(row)) == dp::Winner::First) == (lead >= 0));
  }
}

TEST_CASE("anti-greedy scores the most that any line does against greedy") {
  for (const Row& row : seededRows(12)) {
    REQUIRE(scoresOf(row, {"anti-greedy", "greedy"}).first ==
            mostAgainstGreedy(row.numbers(), true));
    REQUIRE(scoresOf(row, {"greedy", "anti-greedy"}).second ==
            mostAgainstGreedy(row.numbers(), false));
  }
}

TEST_CASE("anti-greedy does so too on rows that span several of the diagonals it keeps") {
  for (const Row& row : seededRows(200, 6)) {
    REQUIRE(scoresOf(row, {"anti-greedy", "greedy"}).first ==
            mostAgainstGreedyByTotals(row, Player::First));
    REQUIRE(scoresOf(row, {"greedy", "anti-greedy"}).second ==
            mostAgainstGreedyByTotals(row, Player::Second));
  }
}

TEST_CASE("optimal gets at least its minimax score against anyone") {
  for (const Row& row : seededRows(12)) {
    for (const char* other : {"greedy", "random", "anti-greedy"}) {
      const Score sure = minimaxScore(row.numbers());
      REQUIRE(scoresOf(row, {"optimal", other}).first >= sure);
      REQUIRE(scoresOf(row, {other, "optimal"}).first <= sure);
    }
  }
}

TEST_CASE("parity gets the larger sum of what it faces, and is refused an odd count") {
  for (const Row& row : seededRows(12)) {
    const dp::Pairing asFirst{"parity", "random", 7};
    const dp::Pairing asSecond{"random", "parity", 7};
    if (row.size() % 2 == 0) {
      REQUIRE(scoresOf(row, asFirst).first == largerParitySum(row.numbers()));
      REQUIRE(play(row, asSecond).error().code == ErrorCode::ParityNeedsEven);
    } else {
      const std::size_t from = play(row, asSecond)->front() == dp::Ends::left ? 1 : 0;
      const auto faced = row.numbers().subspan(from, row.size() - 1);
      REQUIRE(scoresOf(row, asSecond).second == largerParitySum(faced));
      REQUIRE(play(row, asFirst).error().code == ErrorCode::ParityNeedsEven);
    }
  }
}

TEST_CASE("random reaches every game") {
  std::set<dp::Line> lines;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    lines.insert(*play(rowOf({1, 2, 3, 4}), {"random", "random", seed}));
  }
  CHECK(lines.size() == 8);
}

TEST_CASE("only games that need a table are limited to its length") {
  const Row row = rowOf(Numbers(Coins::Table::maxLength + 2, 1));
  CHECK(play(row, {})->size() == row.size());
  CHECK(play(row, {"parity", "random"})->size() == row.size());
  CHECK(play(row, {"optimal", "greedy"}).error().limit == Coins::Table::maxLength);
  CHECK(play(row, {"greedy", "anti-greedy"}).error().limit == Coins::Table::maxLength);
}

TEST_CASE("a strategy that takes over a game goes on as it would in its own whole game") {
  for (const Row& row : seededRows(9, 4)) {
    const auto game = gameOn(row);
    for (const char* strategy : allStrategies) {
      dp::Pairing pairing{strategy, "random", row.size()};
      if (row.size() % 2 == 1) std::swap(pairing.first, pairing.second);
      const dp::Line line = *play(row, pairing);
      dp::Position position(game);
      for (const dp::Move move : line) {
        REQUIRE(dp::play(position, pairing)->line() == line);
        position.make(move);
      }
    }
  }
}

}  // namespace ptw::test

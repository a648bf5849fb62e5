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
    REQUIRE(play(row, {Strategy::Greedy, Strategy::Greedy})->last.firstLead() == lead);
    REQUIRE((greedyWinner(row) == Player::First) == (lead >= 0));
  }
}

TEST_CASE("anti-greedy scores the most that any line does against greedy") {
  for (const Row& row : seededRows(12)) {
    REQUIRE(play(row, {Strategy::AntiGreedy, Strategy::Greedy})->last.firstScore ==
            mostAgainstGreedy(row.numbers(), true));
    REQUIRE(play(row, {Strategy::Greedy, Strategy::AntiGreedy})->last.secondScore ==
            mostAgainstGreedy(row.numbers(), false));
  }
}

TEST_CASE("anti-greedy does so too on rows that span several of the diagonals it keeps") {
  for (const Row& row : seededRows(200, 6)) {
    REQUIRE(play(row, {Strategy::AntiGreedy, Strategy::Greedy})->last.firstScore ==
            mostAgainstGreedyByTotals(row, Player::First));
    REQUIRE(play(row, {Strategy::Greedy, Strategy::AntiGreedy})->last.secondScore ==
            mostAgainstGreedyByTotals(row, Player::Second));
  }
}

TEST_CASE("optimal gets at least its minimax score against anyone") {
  for (const Row& row : seededRows(12)) {
    for (const Strategy other : {Strategy::Greedy, Strategy::Random, Strategy::AntiGreedy}) {
      const Score sure = minimaxScore(row.numbers());
      REQUIRE(play(row, {Strategy::Optimal, other})->last.firstScore >= sure);
      REQUIRE(play(row, {other, Strategy::Optimal})->last.firstScore <= sure);
    }
  }
}

TEST_CASE("parity gets the larger sum of what it faces, and is refused an odd count") {
  for (const Row& row : seededRows(12)) {
    const auto asFirst = play(row, {Strategy::Parity, Strategy::Random, 7});
    const auto asSecond = play(row, {Strategy::Random, Strategy::Parity, 7});
    if (row.size() % 2 == 0) {
      REQUIRE(asFirst->last.firstScore == largerParitySum(row.numbers()));
      REQUIRE(asSecond.error().code == ErrorCode::ParityNeedsEven);
    } else {
      const std::size_t from = asSecond->moves[0].end == End::Left ? 1 : 0;
      const auto faced = row.numbers().subspan(from, row.size() - 1);
      REQUIRE(asSecond->last.secondScore == largerParitySum(faced));
      REQUIRE(asFirst.error().code == ErrorCode::ParityNeedsEven);
    }
  }
}

TEST_CASE("random depends on its seed alone, and reaches every game") {
  const Row row = rowOf({1, 2, 3, 4});
  std::set<std::vector<End>> lines;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const Pairing pairing{Strategy::Random, Strategy::Random, seed};
    const std::vector<End> line = lineOf(*play(row, pairing));
    REQUIRE(lineOf(*play(row, pairing, std::span(line).first(2))) == line);
    lines.insert(line);
  }
  CHECK(lines.size() == 8);
}

TEST_CASE("an opening overrides the strategies") {
  const std::vector opening{End::Right};
  CHECK(play(rowOf({1, 5, 233, 7}), {}, opening)->last.secondScore == 234);
}

TEST_CASE("only games that need a table are limited to its length") {
  const Row row = rowOf(Numbers(Table::maxLength + 2, 1));
  CHECK(play(row, {})->moves.size() == row.size());
  CHECK(play(row, {Strategy::Parity, Strategy::Random})->moves.size() == row.size());
  CHECK(play(row, {Strategy::Optimal, Strategy::Greedy}).error().limit == Table::maxLength);
  CHECK(play(row, {Strategy::Greedy, Strategy::AntiGreedy}).error().limit == Table::maxLength);
}

TEST_CASE("one reply is the move that the strategy makes in its whole game") {
  for (const Row& row : seededRows(9, 4)) {
    for (const Strategy strategy : allStrategies) {
      const Pairing pairing = facingEven(row) == Player::First
                                  ? Pairing{strategy, Strategy::Random, row.size()}
                                  : Pairing{Strategy::Random, strategy, row.size()};
      const std::vector<End> line = lineOf(*play(row, pairing));
      for (std::size_t turn = row.size() % 2; turn < row.size(); turn += 2) {
        REQUIRE(reply(row, strategy, pairing.seed, std::span(line).first(turn)) == line[turn]);
      }
    }
  }
}

}  // namespace ptw::test

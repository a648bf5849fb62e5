#include "support.hpp"

#include <ptw/comparison.hpp>

namespace ptw::test {

TEST_CASE("greedy play gives its own winner, and misleads where minimax gives the other") {
  for (const Row& row : shortRows(5)) {
    const bool firstWins = greedyLead(row.numbers()) >= 0;
    const Player winner = compare(row, {Strategy::Greedy, Strategy::Greedy})->winner;
    REQUIRE(winner == (firstWins ? Player::First : Player::Second));
    REQUIRE(greedyMisleads(row) == (firstWins != (minimaxLead(row, row.whole()) >= 0)));
  }
}

TEST_CASE("a clearer row comes only with a row that shows nothing") {
  const Pairing greedy{Strategy::Greedy, Strategy::Greedy};
  CHECK(compare(rowOf({1, 2, 3, 4}), greedy)->clearerRow);
  CHECK_FALSE(compare(rowOf({1, 5, 233, 7}), greedy)->clearerRow);
}

TEST_CASE("two games part at their first different end") {
  const Pairing greedy{Strategy::Greedy, Strategy::Greedy};
  const auto parting = [&](const Numbers& numbers) {
    return compare(rowOf(numbers), greedy)->parting;
  };
  CHECK(parting({1, 5, 233, 7}) == 0U);
  CHECK(parting({300, 1, 5, 233, 7}) == 1U);
  CHECK_FALSE(parting({1, 2, 3, 4}));
}

TEST_CASE("every pairing that can differ from best play has a row on which it does") {
  for (const Strategy first : allStrategies) {
    for (const Strategy second : allStrategies) {
      CAPTURE(first, second);
      const auto row = rowWhereScoresDiffer({first, second});
      const bool never =
          first == second && (first == Strategy::Optimal || first == Strategy::Parity);
      REQUIRE(row.has_value() == !never);
      if (row) CHECK(play(*row, {first, second})->last.firstScore != minimaxScore(row->numbers()));
    }
  }
}

TEST_CASE("parity wins its Stone Game row by less than best play") {
  const Pairing pairing{Strategy::Parity, Strategy::Optimal};
  const Row row = *rowWhereScoresDiffer(pairing);
  const Score lead = play(row, pairing)->last.firstLead();
  CHECK(lead > 0);
  CHECK(lead < minimaxLead(row, row.whole()));
}

}  // namespace ptw::test

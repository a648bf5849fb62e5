#include <ptw/dp/comparison.hpp>

#include "support.hpp"

namespace ptw::test {

TEST_CASE("two games part at their first different end") {
  const auto parting = [](const Numbers& numbers) {
    return dp::compare(gameOn(rowOf(numbers)), {"greedy", "greedy"}, {})->parting;
  };
  CHECK(parting({1, 5, 233, 7}) == 0U);
  CHECK(parting({300, 1, 5, 233, 7}) == 1U);
  CHECK_FALSE(parting({1, 2, 3, 4}));
}

TEST_CASE("an opening overrides the strategies") {
  const auto compared = dp::compare(gameOn(rowOf({1, 5, 233, 7})), {}, dp::Line{dp::Ends::right});
  CHECK(compared->played.ending.secondScore == 234);
}

TEST_CASE("every pairing that can differ from best play has a row on which it does") {
  for (const std::string first : allStrategies) {
    for (const std::string second : allStrategies) {
      CAPTURE(first, second);
      const dp::Input input = dp::inputWhereEndingsDiffer(dp::gameNamed("coins"), {first, second});
      REQUIRE(input.empty() == (first == second && (first == "optimal" || first == "parity")));
      if (input.empty()) continue;
      CHECK(scoresOf(rowOf(input[0]), {first, second}).first != minimaxScore(input[0]));
    }
  }
}

TEST_CASE("every game with points has an input on which greedy play goes wrong") {
  for (const dp::GameType& type : dp::games()) {
    CAPTURE(type.id);
    if (type.isScored) CHECK_FALSE(dp::inputWhereEndingsDiffer(type, {"greedy", "greedy"}).empty());
  }
}

}  // namespace ptw::test

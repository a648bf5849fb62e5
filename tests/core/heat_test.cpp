#include <ptw/dp/heat.hpp>

#include "support.hpp"

namespace ptw::test {

TEST_CASE("Each cell of a heat map has its own heat, also where the table is not kept whole") {
  Random random(3);
  for (const std::size_t length : {40U, 1501U}) {
    const Row row = *randomRow(random, length, -50, 50);
    const auto game = gameOn(row);
    const auto leads = leadsByTotals(row);
    const Numbers states = numbersOf(*randomRow(random, 2000, 0, game.start()));
    const auto byLead = dp::heatOf(game, dp::Heat::Lead, states);
    const auto byEnd = dp::heatOf(game, dp::Heat::BetterEnd, states);
    const Score magnitude = game.magnitude();
    for (std::size_t at = 0; at < states.size(); ++at) {
      const std::size_t i = dp::toIndex(game.partsOf(states[at])[0]);
      const std::size_t j = dp::toIndex(game.partsOf(states[at])[1]);
      const Score lead = signedFor((length - (j - i + 1)) % 2 == 0, leads[i][j]);
      REQUIRE(Score{byLead[at]} == std::clamp<Score>(128 + 127 * lead / magnitude, 1, 255));
      const Score surplus = i == j ? 0 : (row[j] - leads[i][j - 1]) - (row[i] - leads[i + 1][j]);
      REQUIRE(Score{byEnd[at]} == 128 + 127 * std::clamp<Score>(surplus, -1, 1));
    }
  }
}

TEST_CASE("Where only winning counts, a loss is coldest and a win hottest") {
  const auto nim = *dp::gameNamed("nim").open({{8}, {1, 2, 3}});
  CHECK(dp::heatOf(*nim, dp::Heat::Lead, Numbers{4, 5}) == std::vector<std::uint8_t>{1, 255});
}

}  // namespace ptw::test

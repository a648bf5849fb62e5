#include "support.hpp"

#include <ptw/play_out.hpp>

namespace ptw::test {
namespace {

Score sumAt(const Row& row, const std::vector<std::size_t>& places) {
  Score sum = 0;
  for (const std::size_t place : places) sum += row[place];
  return sum;
}

PlayOut takingLeft(const Table& table, std::size_t i) {
  return playOut(table, table.cell({i, table.row().size() - 1}).choice->left);
}

}  // namespace

TEST_CASE("a play-out gives each player what trying every game gives them") {
  for (const Row& row : seededRows(10)) {
    const Table table = *Table::fill(row);
    for (std::size_t i = 0; i + 1 < row.size(); ++i) {
      const auto rest = row.numbers().subspan(i + 1);
      const auto [own, opponent, ownScore] = takingLeft(table, i);
      REQUIRE(opponent.total == minimaxScore(rest));
      REQUIRE(own.total == minimaxScore(rest, false));
      REQUIRE(ownScore == row[i] + own.total);
      REQUIRE(sumAt(row, own.places) == own.total);
      REQUIRE(sumAt(row, opponent.places) == opponent.total);
      REQUIRE(own.places.size() + opponent.places.size() == rest.size());
    }
  }
}

TEST_CASE("a play-out lists its numbers in the order in which they are taken") {
  const PlayOut played = takingLeft(*Table::fill(rowOf({9, 1, 5, 233, 7})), 0);
  CHECK(played.opponent.places == std::vector<std::size_t>{1, 3});
  CHECK(played.own.places == std::vector<std::size_t>{4, 2});
}

TEST_CASE("a long play-out has only its totals") {
  Random random(1);
  const Row row = *randomRow(random, 200, -1000, 1000);
  const PlayOut played = takingLeft(*Table::fill(row), 0);
  CHECK(played.opponent.total == moverTotals(row)[1].back());
  CHECK(played.ownScore == row.sum() - played.opponent.total);
  CHECK(played.own.places.empty());
}

}  // namespace ptw::test

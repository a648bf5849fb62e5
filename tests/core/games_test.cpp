// What is particular to each game. contract/ has what they share.
#include "brute_force.hpp"

#include <ptw/call_tree.hpp>
#include <ptw/dp/mark.hpp>
#include <ptw/dp/review.hpp>
#include <ptw/review.hpp>

#include <set>
#include <string_view>

namespace ptw::test {
namespace {

using namespace std::string_view_literals;

template <typename Game>
bool answers(const Result<Game>& game, const dp::Answer& expected) {
  return dp::solve(*game)->answer == expected;
}

// A table whose every state follows from the others by the recurrence is right.
template <typename Game>
void checkEveryState(const Game& game) {
  const auto table = *Game::Table::fill(game);
  for (Score index = 0; index < table.size(); ++index) {
    const auto state = table.stateAt(index);
    if (table(state) != dp::bestValue(game, state, table)) FAIL("state " << index);
  }
}

TEST_CASE("the games give their judges' published answers") {
  CHECK(answers(StoneGameII::from({2, 7, 9, 4, 4}), Score{10}));
  CHECK(answers(StoneGameII::from({1, 2, 3, 4, 5, 100}), Score{104}));
  CHECK(answers(StoneGameIII::from({1, 2, 3, 7}), "Bob"sv));
  CHECK(answers(StoneGameIII::from({1, 2, 3, -9}), "Alice"sv));
  CHECK(answers(StoneGameIII::from({1, 2, 3, 6}), "Tie"sv));
  CHECK(answers(StoneGameVII::from({5, 3, 1, 4, 2}), Score{6}));
  CHECK(answers(StoneGameVII::from({7, 90, 5, 1, 100, 10, 10, 2}), Score{122}));
  CHECK(answers(Nim::from(8), false));
  CHECK(answers(Nim::from(7, {2, 3}), true));
  CHECK(answers(CanIWin::from(10, 11), false));
  CHECK(answers(CanIWin::from(20, 152), false));
  CHECK(answers(Coins::from({1, 1}), true));
}

TEST_CASE("the coins' rules make the same calls as the coins' own recursion") {
  for (const Row& row : seededRows(8, 4)) {
    for (const Memo memo : {Memo::Off, Memo::On}) {
      const CallTree own = recurse(row, memo);
      const auto shared = *dp::recurse(Coins(row), memo);
      CHECK(std::ranges::equal(own.calls, shared.calls, [](const Call& a, const auto& b) {
        return a.cell.interval == intervalOf(b.state) && a.cell.lead == b.value &&
               a.depth == b.depth && a.parent == b.parent && a.original == b.original &&
               a.enteredAt == b.enteredAt && a.returnedAt == b.returnedAt;
      }));
      CHECK(std::ranges::equal(own.steps, shared.steps, [](CallStep a, dp::CallStep b) {
        return a.call == b.call && a.callsSoFar == b.callsSoFar && a.repeatsSoFar == b.repeatsSoFar;
      }));
    }
  }
}

TEST_CASE("the coins' rules play and review as the coins do") {
  const std::array pairings{Pairing{}, Pairing{Strategy::Greedy, Strategy::Random, 5}};
  for (const Row& row : seededRows(30, 8)) {
    const Coins coins(row);
    const auto table = *Coins::Table::fill(coins);
    for (const Pairing& pairing : pairings) {
      const dp::Pairing same{static_cast<dp::Strategy>(pairing.first),
                             static_cast<dp::Strategy>(pairing.second), pairing.seed};
      const Review own = review(*Table::fill(row), *play(row, pairing));
      const auto shared = dp::review(coins, *dp::play(coins, same, 99, table), table);
      CHECK(std::ranges::equal(own.game.moves, shared.turns, [](const Move& a, const auto& b) {
        return (a.end == End::Left) == (b.move == dp::Ends::left);
      }));
      CHECK(std::ranges::equal(own.marks, shared.turns, [](const Mark& a, const auto& b) {
        return 2 * a.cost == b.cost && a.after.firstScore == b.firstScore;
      }));
    }
  }
}

TEST_CASE("Stone Game II's table holds just the states that a game can reach") {
  for (std::size_t length = 1; length <= 40; ++length) {
    const auto game = *StoneGameII::from(Numbers(length, 1));
    std::set reached{StoneGameII::start()};
    for (const auto state : reached) {
      for (const dp::Move x : game.moves(state))
        reached.insert(game.after(state, x).value_or(state));
    }
    const auto table = *StoneGameII::Table::fill(game);
    CHECK(table.size() == std::ssize(reached));
    CHECK(
        std::ranges::all_of(reached, [&](auto state) { return table.indexOf(state).has_value(); }));
  }
}

TEST_CASE("tables that take shortcuts keep to the recurrence") {
  Random random(3);
  checkEveryState(*StoneGameVII::from(numbersOf(*randomRow(random, 70, -99, 99))));
  for (const Score target : {7, 22, 23, 40, 65, 66}) checkEveryState(*CanIWin::from(11, target));
  for (const Score largest : {5, 63, 64, 65, 129, 700}) {
    Numbers take = numbersOf(*randomRow(random, 4, 1, largest));
    take.push_back(largest);
    checkEveryState(*Nim::from(5000, take));
  }
}

TEST_CASE("Nim's period is the least, and starts as early as it can") {
  constexpr Score last = 600;
  for (unsigned set = 1; set < 512; ++set) {
    Numbers take;
    for (Score amount = 1; amount <= 9; ++amount) {
      if ((set >> (amount - 1)) % 2 == 1) take.push_back(amount);
    }
    const auto table = *Nim::Table::fill(*Nim::from(0, take));
    Numbers wins(last + 1);
    for (std::size_t pile = 0; pile <= last; ++pile) {
      for (const Score amount : take) {
        if (dp::toIndex(amount) <= pile && wins[pile - dp::toIndex(amount)] == 0) wins[pile] = 1;
      }
    }
    const auto repeats = [&](Score start, Score length) {
      return std::equal(wins.begin() + start + length, wins.end(), wins.begin() + start);
    };
    const auto [start, length] = *table.period();
    CAPTURE(take);
    REQUIRE(repeats(start, length));
    REQUIRE((start == 0 || !repeats(start - 1, length)));
    for (Score shorter = 1; shorter < length; ++shorter) REQUIRE_FALSE(repeats(last / 2, shorter));
  }
}

TEST_CASE("a wrong value gets the mistake that leads to it") {
  // The moves gain 5, 7 and 6, and leave values of 10, 8 and 9.
  const auto game = *StoneGameIII::from({5, 2, -1, 9});
  const auto table = *StoneGameIII::Table::fill(game);
  const auto mark = [&](Score given) { return dp::markValue(game, {0}, given, table); };
  REQUIRE(table({0}) == -1);
  CHECK(mark(15) == dp::Mistake::Added);
  CHECK(mark(-3) == dp::Mistake::WorseOption);
  CHECK(mark(7) == dp::Mistake::OnlyGain);
  CHECK(mark(1) == dp::Mistake::Flipped);
  CHECK(mark(99) == dp::Mistake::Unknown);

  // To take both comes to 3, and so does adding the cell of the -5 to the 8.
  const auto two = *StoneGameIII::from({8, -5});
  CHECK(dp::markValue(two, {0}, 3, *StoneGameIII::Table::fill(two)) == dp::Mistake::Unknown);

  const auto coins = *Coins::from({3, 2, 15, 4});
  const auto leads = *Coins::Table::fill(coins);
  CHECK(dp::markValue(coins, coins.start(), 4 - 14, leads) == dp::Mistake::Greedy);
  CHECK(dp::markMove(coins, coins.start(), dp::Ends::right, leads) == dp::Mistake::Greedy);
}

TEST_CASE("a deep game is refused without exhausting the stack") {
  CHECK(dp::recurse(*Nim::from(4095, {1}), Memo::Off));
  CHECK(dp::recurse(*Nim::from(4096, {1}), Memo::Off).error().code == ErrorCode::TooManyCalls);
  CHECK(dp::recurse(*Nim::from(maxMagnitude), Memo::On).error().code == ErrorCode::TooManyCalls);
}

}  // namespace
}  // namespace ptw::test

// What holds for every game of the list.
#include "brute_force.hpp"

#include <ptw/dp/call_tree.hpp>
#include <ptw/dp/mark.hpp>
#include <ptw/dp/play_out.hpp>
#include <ptw/dp/review.hpp>

#if __has_include(<catch2/catch_template_test_macros.hpp>)
#include <catch2/catch_template_test_macros.hpp>
#endif

#include <cstdlib>
#include <limits>

namespace ptw::test {
namespace {

// What brute force finds.
struct Truth {
  Score lead;
  dp::Answer answer;
};

// Calls `check(game, table, truth)` on seeded inputs.
template <dp::Game G>
void forInputs(auto check) {
  Random random(20);
  for (int round = 0; round < 80; ++round) {
    const dp::Input input = round % 8 == 0 ? G::sample(random) : BruteForce<G>::input(random);
    CAPTURE(input);
    const G game = *dp::make<G>(input);
    check(game, *G::Table::fill(game),
          Truth{BruteForce<G>::lead(input), BruteForce<G>::answer(input)});
  }
}

TEMPLATE_LIST_TEST_CASE("every method gives the value that brute force does", "", Games) {
  forInputs<TestType>([](const auto& game, const auto& table, const Truth& truth) {
    const Score lead = truth.lead;
    REQUIRE(table(game.start()) == lead);
    const dp::Outcome outcome = *dp::solve(game);
    CHECK(outcome.difference == (TestType::scored ? lead : 0));
    CHECK(outcome.firstScore - outcome.secondScore == outcome.difference);
    CHECK(outcome.answer == truth.answer);
    CHECK(TestType::answer(dp::endingFrom(dp::Position(game), table)) == truth.answer);
    if (lead != 0) CHECK(outcome.firstWins == (lead > 0));
    for (const dp::Memo memo : {dp::Memo::Off, dp::Memo::On}) {
      const auto tree = dp::recurse(game, memo);
      REQUIRE(tree);
      CHECK(std::ranges::all_of(tree->calls,
                                [&](const auto& call) { return call.value == table(call.state); }));
    }
  });
}

TEMPLATE_LIST_TEST_CASE("a table has each state once, after those that it needs", "", Games) {
  forInputs<TestType>([](const auto& game, const auto& table, const Truth& /*truth*/) {
    REQUIRE(table.indexOf(game.start()) == table.size() - 1);
    Score magnitude = 0;
    for (Score index = 0; index < table.size(); ++index) {
      const auto state = table.stateAt(index);
      REQUIRE(table.indexOf(state) == index);
      const auto worked = dp::workOut(game, state, table);
      REQUIRE(worked.value == table(state));
      for (const auto& option : worked.options) {
        if (option.next) REQUIRE(table.indexOf(*option.next).value_or(index) < index);
      }
      magnitude = std::max(magnitude, std::abs(worked.value));
    }
    CHECK(table.magnitude() == magnitude);
    for (const Score wild : {Score{-1}, maxMagnitude, std::numeric_limits<Score>::min()}) {
      CHECK_FALSE(table.indexOf({wild}));
    }
  });
}

TEMPLATE_LIST_TEST_CASE("a call asks about the moves that working out tries", "", Games) {
  forInputs<TestType>([](const auto& game, const auto& table, const Truth& /*truth*/) {
    const auto tree = *dp::recurse(game, dp::Memo::On);
    std::vector<Numbers> asked(tree.calls.size());
    for (const auto& call : std::span(tree.calls).subspan(1))
      asked[call.parent].push_back(call.move);
    for (std::size_t id = 0; id < tree.calls.size(); ++id) {
      const auto& call = tree.calls[id];
      const auto worked = dp::workOut(game, call.state, table);
      Numbers tried;
      for (const auto& option : std::span(worked.options).first(worked.tried)) {
        if (option.next && call.original == id) tried.push_back(option.move);
      }
      REQUIRE(asked[id] == tried);
      REQUIRE((tree.steps[call.enteredAt].call == id && tree.steps[call.returnedAt].call == id));
    }
  });
}

TEMPLATE_LIST_TEST_CASE("a game loses just what its moves cost", "", Games) {
  using enum dp::Strategy;
  forInputs<TestType>([](const auto& game, const auto& table, const Truth& truth) {
    const Score lead = truth.lead;
    for (const dp::Pairing pairing : {dp::Pairing{}, {Greedy, Optimal}, {Random, Random, 7}}) {
      const Numbers line = *dp::play(game, pairing, 99, table);
      const auto review = dp::review(game, line, table);
      REQUIRE((review.over && review.turns.size() == line.size()));
      Score reached = lead;
      for (std::size_t turn = 0; turn < line.size(); ++turn) {
        const auto& made = review.turns[turn];
        REQUIRE(dp::reply(game, pairing, std::span(line).first(turn), table) == made.move);
        REQUIRE(dp::markMove(game, made.state, made.move, table).has_value() == (made.cost > 0));
        if (pairing.first == Optimal) REQUIRE(made.cost == 0);
        reached -= forFirst(made.player, made.cost);
      }
      CHECK(review.ending.winner == dp::winnerBy(reached));
      if (TestType::scored) CHECK(review.ending.firstScore - review.ending.secondScore == reached);
      if (!review.turningMove) CHECK(review.ending.winner == dp::winnerBy(lead));
      if (!line.empty()) CHECK_FALSE(dp::play(game, pairing, line.size() - 1, table));
    }
  });
}

TEMPLATE_LIST_TEST_CASE("only the value is marked right, and shares explain it", "", Games) {
  forInputs<TestType>([](const auto& game, const auto& table, const Truth& truth) {
    const Score lead = truth.lead;
    const auto start = game.start();
    CHECK_FALSE(dp::markValue(game, start, lead, table));
    CHECK(dp::markValue(game, start, lead == 0 ? 1 : -lead, table));
    if (!TestType::scored) return;
    for (const auto& option : dp::workOut(game, start, table).options) {
      const auto [own, opponent, ownScore] = dp::playOut(game, start, option.move, table);
      CHECK(ownScore - opponent.total == option.value());
      CHECK((sumOf(own.gains) == own.total && sumOf(opponent.gains) == opponent.total));
    }
  });
}

}  // namespace
}  // namespace ptw::test

// Who wins a game, and by how much. Every game's header includes this one.
#pragma once

#include <ptw/dp/input.hpp>
#include <ptw/dp/position.hpp>
#include <ptw/dp/solved.hpp>

#include <variant>

namespace ptw::dp {

// In the form that the game's judge wants.
using Answer = std::variant<bool, Score, std::string_view>;

// A Game is Rules with all that it takes to be solved by name.
template <typename G>
concept Game = Rules<G> && requires(Random random, Ending ending) {
  { G::id } -> std::convertible_to<std::string_view>;
  { G::fields } -> std::convertible_to<std::span<const Field>>;
  // From an input that has been checked.
  requires std::constructible_from<G, Input>;
  // An input that is small enough to watch by plain recursion.
  { G::sample(random) } -> std::same_as<Input>;
  { G::answer(ending) } -> std::same_as<Answer>;
};

// Its three numbers are 0 where only winning counts.
struct Outcome {
  Answer answer;
  bool firstWins = false;
  Score difference = 0;
  Score firstScore = 0;
  Score secondScore = 0;
};

// A game that can do without its table has a `solve()` of its own.
template <Game G>
Result<Outcome> solve(G game) {  // NOLINT(performance-unnecessary-value-param): most games move it
  if constexpr (requires { game.solve(); }) {
    return game.solve();
  } else {
    const auto values = solved(std::move(game));
    if (!values) return values.error();
    const Ending ending = endingFrom(Position(*values));
    return Outcome{G::answer(ending), ending.winner == Winner::First, ending.difference,
                   ending.firstScore, ending.secondScore};
  }
}

}  // namespace ptw::dp

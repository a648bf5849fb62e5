// A GameType is a game before it has an input, to be chosen at run time.
#pragma once

#include <ptw/dp/solve.hpp>

#include <memory>

namespace ptw::dp {

struct GameType {
  std::string_view id;
  bool isScored = false;
  bool hasStakes = false;
  // Whether a game can end with no winner.
  bool mayBeDrawn = false;
  std::span<const Field> fields;
  std::span<const char* const> partNames;  // empty if the parts vary in number

  Answer (*answer)(const Ending&) = nullptr;
  // A model that is not empty is followed, as far as the game heeds one.
  Input (*sample)(Random&, const Input& model) = nullptr;
  // These two check the input.
  Result<Outcome> (*solve)(Input) = nullptr;
  Result<std::shared_ptr<SolvedGame>> (*open)(Input) = nullptr;
};

template <Game G>
constexpr GameType typeOf() {
  GameType type{G::id,     G::scored, requires(G game) { game.largestStake(); },
                G::scored, G::fields, {}};
  if constexpr (requires { G::mayBeDrawn; }) type.mayBeDrawn = G::mayBeDrawn;
  if constexpr (requires { G::State::names; }) type.partNames = G::State::names;
  type.answer = G::answer;
  type.sample = [](Random& random, [[maybe_unused]] const Input& model) {
    if constexpr (requires { G::sample(random, model); }) {
      if (!model.empty()) return G::sample(random, model);
    }
    return G::sample(random);
  };
  type.solve = [](Input input) -> Result<Outcome> {
    auto game = make<G>(std::move(input));
    return game ? dp::solve(*std::move(game)) : game.error();
  };
  type.open = [](Input input) -> Result<std::shared_ptr<SolvedGame>> {
    auto game = make<G>(std::move(input));
    if (!game) return game.error();
    auto values = solved(*std::move(game));
    if (!values) return values.error();
    return {std::make_shared<Solved<G>>(*std::move(values))};
  };
  return type;
}

// The built-in games, in the order in which they are offered.
std::span<const GameType> games();

// There must be such a game.
const GameType& gameNamed(std::string_view id);

}  // namespace ptw::dp

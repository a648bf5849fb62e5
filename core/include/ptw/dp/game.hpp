// A Game is Rules with all that it takes to be solved by name: the fields of its input, a table of
// its values, and the answer in the form that its judge wants.
#pragma once

#include <ptw/dp/ending.hpp>
#include <ptw/dp/input.hpp>
#include <ptw/dp/rules.hpp>

#include <algorithm>
#include <concepts>
#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

namespace ptw::dp {

using Answer = std::variant<bool, Score, std::string_view>;

// Something that a table has found out beside its values. Those that have any offer `facts()`.
struct Fact {
  std::string_view name;
  std::vector<Score> numbers;
};

// A table numbers its states in the order in which a program fills it, so the start comes last.
template <typename T, typename R>
concept TableOf = ValuesOf<T, R> && requires(const T table, const R rules, Score index) {
  { T::fill(rules) } -> std::same_as<Result<T>>;
  { table.size() } -> std::same_as<Score>;
  { table.stateAt(index) } -> std::same_as<typename R::State>;
  // None for what is no state of the table, however wild its numbers.
  { table.indexOf(rules.start()) } -> std::same_as<std::optional<Score>>;
  // The largest absolute value, which tells a view how wide to draw cells.
  { table.magnitude() } -> std::same_as<Score>;
};

inline Score magnitudeOf(std::span<const Score> values) {
  const auto [least, most] = std::ranges::minmax(values);
  return std::max(-least, most);
}

template <typename G>
concept Game = Rules<G> && TableOf<typename G::Table, G> && requires(Random random, Ending ending) {
  { G::id } -> std::convertible_to<std::string_view>;
  { G::fields } -> std::convertible_to<std::span<const Field>>;
  // A state is a struct of Scores, and these are their names.
  requires sizeof(typename G::State) == G::State::names.size() * sizeof(Score);
  // From an input that has been checked.
  requires std::constructible_from<G, Input>;
  // An input that is small enough to watch by plain recursion.
  { G::sample(random) } -> std::same_as<Input>;
  { G::answer(ending) } -> std::same_as<Answer>;
};

// Where a part of the input sets the rules, a game has a second `sample`, which keeps those of a
// model. An empty model has none to keep.
template <Game G>
Input sampleLike(Random& random, const Input& model) {
  if constexpr (requires { G::sample(random, model); }) {
    if (!model.empty()) return G::sample(random, model);
  }
  return G::sample(random);
}

}  // namespace ptw::dp

// Rules say what a game for two players is. Every such game is solved by one recurrence,
//
//     value(state) = max over moves of (gain(move) - value(state after it)),
//
// in which a value belongs to the player about to move.
#pragma once

#include <ptw/dp/solved_game.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <concepts>
#include <limits>
#include <ranges>

namespace ptw::dp {

// A State is a struct of Scores, whose `names` it lists. One whose parts vary in number is Parts.
template <typename R>
concept Rules = requires(const R rules, typename R::State state, Move move) {
  requires std::totally_ordered<typename R::State>;
  { R::scored } -> std::convertible_to<bool>;
  { rules.start() } -> std::same_as<typename R::State>;
  // In rising order, in which a program tries them. Only a base state may have none.
  { rules.moves(state) } -> std::ranges::forward_range;
  // None if the move ends the game.
  { rules.after(state, move) } -> std::same_as<std::optional<typename R::State>>;
  { rules.gain(state, move) } -> std::same_as<Score>;
  // The value of a state for which a program needs no recurrence.
  { rules.base(state) } -> std::same_as<std::optional<Score>>;
};

inline constexpr Score belowAnyValue = std::numeric_limits<Score>::min();

// One step of the recurrence, as a table is filled with it.
template <Rules R>
Score bestValue(const R& rules, const typename R::State& state, const auto& valueOf) {
  if (const auto base = rules.base(state)) return *base;
  Score best = belowAnyValue;
  for (const Move move : rules.moves(state)) {
    const auto next = rules.after(state, move);
    best = std::max(best, rules.gain(state, move) - (next ? valueOf(*next) : 0));
  }
  return best;
}

template <typename State>
Parts toParts(const State& state) {
  if constexpr (std::same_as<State, Parts>) {
    return state;
  } else {
    const auto numbers = std::bit_cast<std::array<Score, State::names.size()>>(state);
    return {numbers.begin(), numbers.end()};
  }
}

// Those that are left out at the end count as 0.
template <typename State>
std::optional<State> fromParts(std::span<const Score> parts) {
  if constexpr (std::same_as<State, Parts>) {
    return Parts(parts.begin(), parts.end());
  } else {
    std::array<Score, State::names.size()> numbers{};
    if (parts.size() > numbers.size()) return std::nullopt;
    std::ranges::copy(parts, numbers.begin());
    return std::bit_cast<State>(numbers);
  }
}

}  // namespace ptw::dp

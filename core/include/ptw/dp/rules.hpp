// Rules say what a game for two players is. Every such game is solved by one recurrence,
//
//     value(state) = max over moves of (gain(move) - value(state after it)),
//
// in which a value belongs to the player about to move.
#pragma once

#include <ptw/row.hpp>

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <optional>
#include <ranges>

namespace ptw::dp {

// What the number means is the game's affair: which end, how many stones, which number.
using Move = Score;

// Where only winning counts, a game is not scored, and these are its only values.
inline constexpr Score won = 1;
inline constexpr Score lost = -1;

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

// Anything that knows the value of a state, such as a table.
template <typename F, typename R>
concept ValuesOf = Rules<R> && std::is_invocable_r_v<Score, const F&, typename R::State>;

template <Rules R>
bool allows(const R& rules, typename R::State state, Move move) {
  auto moves = rules.moves(state);
  return std::ranges::find(moves, move) != moves.end();
}

// Whether a program stops trying moves once it has found this value. Nothing is better than a win.
template <Rules R>
constexpr bool settles(Score value) {
  return !R::scored && value == won;
}

// The numbers of a state have a sign, and those that index a container do not.
constexpr std::size_t toIndex(Score number) { return static_cast<std::size_t>(number); }

}  // namespace ptw::dp

// To work out a state is to take one step of the recurrence: from the values of the states that its
// moves lead to, to its own.
#pragma once

#include <ptw/dp/rules.hpp>

#include <algorithm>
#include <cstddef>
#include <limits>
#include <optional>
#include <vector>

namespace ptw::dp {

inline constexpr Score belowAnyValue = std::numeric_limits<Score>::min();

// What one move comes to.
template <typename State>
struct Option {
  Move move = 0;
  Score gain = 0;
  std::optional<State> next;
  Score rest = 0;  // the value of `next`, if there is one

  // After our move the opponent is the one to move, so their value counts against us.
  [[nodiscard]] Score value() const { return gain - rest; }
};

template <Rules R, typename State = R::State>
Option<State> optionOf(const R& rules, State state, Move move, const ValuesOf<R> auto& valueOf) {
  const std::optional<State> next = rules.after(state, move);
  return {move, rules.gain(state, move), next, next ? valueOf(*next) : 0};
}

// The value alone, as a table is filled with it.
template <Rules R>
Score bestValue(const R& rules, typename R::State state, const ValuesOf<R> auto& valueOf) {
  if (const auto base = rules.base(state)) return *base;
  Score best = belowAnyValue;
  for (const Move move : rules.moves(state)) {
    best = std::max(best, optionOf(rules, state, move, valueOf).value());
  }
  return best;
}

// The value with its reasons.
template <typename State>
struct Worked {
  State state{};
  Score value = belowAnyValue;
  bool base = false;
  std::vector<Option<State>> options{};  // one for every move
  std::size_t tried = 0;                 // how many of them a program looks at
};

template <Rules R, typename State = R::State>
Worked<State> workOut(const R& rules, State state, const ValuesOf<R> auto& valueOf) {
  const std::optional<Score> base = rules.base(state);
  Worked<State> worked{state, base.value_or(belowAnyValue), base.has_value()};
  for (const Move move : rules.moves(state)) {
    worked.options.push_back(optionOf(rules, state, move, valueOf));
    if (base || settles<R>(worked.value)) continue;
    worked.value = std::max(worked.value, worked.options.back().value());
    ++worked.tried;
  }
  return worked;
}

}  // namespace ptw::dp

// A table holds the value of every state of a game. A game may bring one that is faster to fill or
// smaller to keep than the one here, as its member `Table`.
#pragma once

#include <ptw/dp/rules.hpp>

#include <map>
#include <utility>

namespace ptw::dp {

// It numbers its states in the order in which a program fills it, so the start comes last.
template <typename T, typename R>
concept TableOf = requires(const T table, const R rules, StateId id) {
  { T::fill(rules) } -> std::same_as<Result<T>>;
  { table(rules.start()) } -> std::same_as<Score>;
  { table.size() } -> std::same_as<StateId>;
  { table.stateAt(id) } -> std::same_as<typename R::State>;
  // None for what is no state of the table, however wild its numbers.
  { table.indexOf(rules.start()) } -> std::same_as<std::optional<StateId>>;
  { table.magnitude() } -> std::same_as<Score>;
};

inline Score magnitudeOf(std::span<const Score> values) {
  const auto [least, most] = std::ranges::minmax(values);
  return std::max(-least, most);
}

// It holds the states that a game can reach, in the order in which a memo would finish them.
template <Rules R>
class ReachableTable {
 public:
  using State = R::State;

  static Result<ReachableTable> fill(const R& rules) {
    ReachableTable table;
    // A state comes up twice: first to ask for the states after it, and then to get its value.
    std::vector<std::pair<State, bool>> stack{{rules.start(), false}};
    while (!stack.empty()) {
      const auto [state, hasAsked] = std::move(stack.back());
      stack.pop_back();
      if (hasAsked) {
        table.values_.push_back(bestValue(rules, state, table));
        table.ids_.emplace(state, table.size());
        table.states_.push_back(state);
      } else if (!table.indexOf(state)) {
        stack.emplace_back(state, true);
        const auto firstAsked = std::ssize(stack);
        for (const Move move : rules.moves(state)) {
          if (auto next = rules.after(state, move)) stack.emplace_back(*std::move(next), false);
        }
        std::reverse(stack.begin() + firstAsked, stack.end());
      }
    }
    return table;
  }

  Score operator()(const State& state) const { return values_[toIndex(*indexOf(state))]; }
  [[nodiscard]] StateId size() const { return std::ssize(states_); }
  [[nodiscard]] State stateAt(StateId id) const { return states_[toIndex(id)]; }
  [[nodiscard]] std::optional<StateId> indexOf(const State& state) const {
    const auto found = ids_.find(state);
    return found == ids_.end() ? std::nullopt : std::optional(found->second);
  }
  [[nodiscard]] Score magnitude() const { return magnitudeOf(values_); }

 private:
  std::map<State, StateId> ids_;
  std::vector<State> states_;
  std::vector<Score> values_;
};

template <Rules R>
struct TableChoice : std::type_identity<ReachableTable<R>> {};

template <Rules R>
  requires requires { typename R::Table; }
struct TableChoice<R> : std::type_identity<typename R::Table> {};

template <Rules R>
using TableFor = TableChoice<R>::type;

}  // namespace ptw::dp

// In Stone Game III a move takes the first one, two or three of the values that remain.
#pragma once

#include <ptw/dp/solve.hpp>
#include <ptw/dp/sums.hpp>

#include <algorithm>
#include <array>
#include <compare>
#include <optional>
#include <ranges>
#include <string_view>
#include <utility>
#include <vector>

namespace ptw {

class StoneGameIII {
 public:
  struct State {
    static constexpr std::array names{"i"};

    Score i = 0;  // the first value that remains

    auto operator<=>(const State&) const = default;
  };
  class Table;

  static constexpr std::string_view id = "stone-game-iii";
  static constexpr bool scored = true;
  static constexpr std::array fields{dp::rowField(maxRowLength)};

  static Result<StoneGameIII> from(std::vector<Score> nums) {
    return dp::make<StoneGameIII>({std::move(nums)});
  }
  static dp::Input sample(Random& random) { return dp::sampleRow(random, -6, 9); }
  static dp::Answer answer(const dp::Ending& ending);

  explicit StoneGameIII(const dp::Input& checked) : values_(checked[0]) {}

  static State start() { return {0}; }

  [[nodiscard]] auto moves(State state) const {
    return std::views::iota(dp::Move{1}, std::min<Score>(3, values_.size() - state.i) + 1);
  }

  static std::optional<State> after(State state, dp::Move count) { return State{state.i + count}; }

  [[nodiscard]] Score gain(State state, dp::Move count) const {
    return values_.between(state.i, state.i + count);
  }

  [[nodiscard]] Score stake(State state) const { return values_.between(state.i, values_.size()); }
  [[nodiscard]] Score largestStake() const { return values_.largest(); }

  [[nodiscard]] std::optional<Score> base(State state) const {
    return state.i == values_.size() ? std::optional<Score>(0) : std::nullopt;
  }

 private:
  dp::Sums values_;
};

// It is filled from the right, starting with the state in which nothing remains.
class StoneGameIII::Table {
 public:
  static Result<Table> fill(const StoneGameIII& game);

  Score operator()(State state) const { return values_[dp::toIndex(state.i)]; }
  [[nodiscard]] Score size() const { return std::ssize(values_); }
  [[nodiscard]] State stateAt(Score index) const { return {size() - 1 - index}; }
  [[nodiscard]] std::optional<Score> indexOf(State state) const;
  [[nodiscard]] Score magnitude() const { return dp::magnitudeOf(values_); }

 private:
  explicit Table(Score size) : values_(dp::toIndex(size)) {}

  std::vector<Score> values_;
};

}  // namespace ptw

// In Stone Game II a move takes the first x piles that remain, for any x from 1 to 2m. Both players
// share m, which starts at 1 and becomes the larger of m and x.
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

class StoneGameII {
 public:
  struct State {
    static constexpr std::array names{"i", "m"};

    Score i = 0;  // the first pile that remains
    Score m = 1;

    auto operator<=>(const State&) const = default;
  };
  class Table;

  static constexpr std::string_view id = "stone-game-ii";
  static constexpr bool scored = true;
  static constexpr std::array fields{dp::rowField(1000)};

  static Result<StoneGameII> from(std::vector<Score> nums) {
    return dp::make<StoneGameII>({std::move(nums)});
  }
  static dp::Input sample(Random& random) { return dp::sampleRow(random, 1, 9); }
  static dp::Answer answer(const dp::Ending& ending) { return ending.firstScore; }

  explicit StoneGameII(const dp::Input& checked) : piles_(checked[0]) {}

  static State start() { return {0, 1}; }

  [[nodiscard]] auto moves(State state) const {
    return std::views::iota(dp::Move{1}, std::min(2 * state.m, piles_.size() - state.i) + 1);
  }

  [[nodiscard]] std::optional<State> after(State state, dp::Move x) const {
    if (state.i + x == piles_.size()) return std::nullopt;
    return State{state.i + x, std::max(state.m, x)};
  }

  [[nodiscard]] Score gain(State state, dp::Move x) const {
    return piles_.between(state.i, state.i + x);
  }

  [[nodiscard]] Score stake(State state) const { return piles_.between(state.i, piles_.size()); }
  [[nodiscard]] Score largestStake() const { return piles_.largest(); }

  static std::optional<Score> base(State /*state*/) { return std::nullopt; }

 private:
  dp::Sums piles_;
};

// It holds the states that a game can reach, with i falling and m rising. For each i, they are all
// m from 1 to some most.
class StoneGameII::Table {
 public:
  static Result<Table> fill(const StoneGameII& game);

  Score operator()(State state) const { return values_[dp::toIndex(place(state))]; }
  [[nodiscard]] Score size() const { return ends_.front(); }
  [[nodiscard]] State stateAt(Score index) const;
  [[nodiscard]] std::optional<Score> indexOf(State state) const;
  [[nodiscard]] Score magnitude() const { return dp::magnitudeOf(values_); }

 private:
  explicit Table(Score pileCount);

  [[nodiscard]] Score most(Score i) const {
    return ends_[dp::toIndex(i)] - ends_[dp::toIndex(i + 1)];
  }
  [[nodiscard]] Score place(State state) const {
    return ends_[dp::toIndex(state.i + 1)] + state.m - 1;
  }

  std::vector<Score> ends_;  // the states of i are those from ends_[i + 1] up to ends_[i]
  std::vector<Score> values_;
};

}  // namespace ptw

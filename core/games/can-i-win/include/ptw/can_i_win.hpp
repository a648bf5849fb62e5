// In Can I Win a move adds an unused number from 1 to `max` to a shared total. Who makes it reach
// the target wins. A target of 0 or less is won from the start, and one out of reach is lost.
#pragma once

#include <ptw/dp/solve.hpp>

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <ranges>
#include <string_view>
#include <vector>

namespace ptw {

class CanIWin {
 public:
  struct State {
    static constexpr std::array names{"mask", "left"};

    Score mask = 0;  // the numbers that are used
    Score left = 0;  // the target less their total, so it follows from the mask

    auto operator<=>(const State&) const = default;
  };
  class Table;

  static constexpr std::string_view id = "can-i-win";
  static constexpr bool scored = false;
  static constexpr bool mayBeDrawn = true;
  static constexpr std::array fields{
      dp::Field{.name = "max", .low = 1, .high = 20, .otherNames = "maxchoosableinteger maximum n"},
      dp::Field{.name = "target", .otherNames = "desiredtotal total"}};

  static Result<CanIWin> from(Score max, Score target) {
    return dp::make<CanIWin>({{max}, {target}});
  }
  static dp::Input sample(Random& random);
  static dp::Answer answer(const dp::Ending& ending) { return ending.winner == dp::Winner::First; }
  static constexpr Score bitOf(Score number) { return Score{1} << (number - 1); }

  explicit CanIWin(const dp::Input& checked) : max_(checked[0][0]), target_(checked[1][0]) {}

  [[nodiscard]] State start() const { return {0, target_}; }

  [[nodiscard]] auto moves(State state) const {
    const auto isUnused = [state](Score number) { return (state.mask & bitOf(number)) == 0; };
    return std::views::iota(Score{1}, (base(state) ? 0 : max_) + 1) | std::views::filter(isUnused);
  }

  static std::optional<State> after(State state, dp::Move number) {
    if (number >= state.left) return std::nullopt;
    return State{state.mask | bitOf(number), state.left - number};
  }

  static Score gain(State state, dp::Move number) { return number >= state.left ? dp::won : 0; }

  // Only the start can be a base state, and then it is the only state.
  [[nodiscard]] std::optional<Score> base(State /*state*/) const {
    if (target_ <= 0) return dp::won;
    return target_ > sum() ? std::optional(dp::lost) : std::nullopt;
  }
  // A target out of reach is no win for the second player either.
  [[nodiscard]] dp::Winner winnerAt(Score firstLead) const {
    if (target_ > sum()) return dp::Winner::Neither;
    return firstLead == dp::won ? dp::Winner::First : dp::Winner::Second;
  }

 private:
  [[nodiscard]] Score sum() const { return max_ * (max_ + 1) / 2; }

  Score max_;
  Score target_;
};

// It holds the sets whose total is below the target, with their masks falling. It looks at the mask
// of a state alone.
class CanIWin::Table {
 public:
  static Result<Table> fill(const CanIWin& game);

  Score operator()(State state) const;
  [[nodiscard]] Score size() const { return setsBelow(game_.max_, limit_); }
  [[nodiscard]] State stateAt(Score index) const;
  [[nodiscard]] std::optional<Score> indexOf(State state) const;
  static Score magnitude() { return dp::won; }

  // The `counts` of its states by how many numbers they have used, and the `sum` of all numbers.
  [[nodiscard]] std::vector<dp::Fact> facts() const;

 private:
  explicit Table(const CanIWin& game);

  // How many sets of the numbers from 1 to `max` have a total below `limit`.
  [[nodiscard]] Score setsBelow(Score max, Score limit) const {
    return limit > 0 ? setsBelow_[dp::toIndex(max)][dp::toIndex(limit)] : 0;
  }

  CanIWin game_;
  Score limit_;  // every set of the table has a total below it
  std::vector<std::vector<Score>> setsBelow_;
  std::vector<std::uint64_t> losing_;  // a bit for each mask
};

}  // namespace ptw

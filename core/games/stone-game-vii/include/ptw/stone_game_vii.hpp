// In Stone Game VII a move removes the stone at either end of the row, and scores the sum of those
// that remain.
#pragma once

#include <ptw/dp/diagonals.hpp>
#include <ptw/dp/solve.hpp>
#include <ptw/dp/sums.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

namespace ptw {

class StoneGameVII {
 public:
  using State = dp::Ends;
  class Table;

  static constexpr std::string_view id = "stone-game-vii";
  static constexpr bool scored = true;
  static constexpr std::array fields{dp::rowField(5000)};

  static Result<StoneGameVII> from(std::vector<Score> nums) {
    return dp::make<StoneGameVII>({std::move(nums)});
  }
  static dp::Input sample(Random& random) { return dp::sampleRow(random, 1, 9); }
  static dp::Answer answer(const dp::Ending& ending) { return ending.difference; }

  explicit StoneGameVII(const dp::Input& checked) : stones_(checked[0]) {}

  [[nodiscard]] State start() const { return {0, stones_.size() - 1}; }
  static auto moves(State state) { return state.moves(); }
  static std::optional<State> after(State state, dp::Move end) { return state.without(end); }

  [[nodiscard]] Score gain(State state, dp::Move end) const {
    const auto rest = state.without(end);
    return rest ? stones_.between(rest->i, rest->j + 1) : 0;
  }

  static std::optional<Score> base(State state) {
    return state.i == state.j ? std::optional<Score>(0) : std::nullopt;
  }

 private:
  dp::Sums stones_;
};

class StoneGameVII::Table : public dp::Diagonals {
 public:
  // Refuses a row on which a score could pass maxMagnitude.
  static Result<Table> fill(const StoneGameVII& game);

 private:
  using Diagonals::Diagonals;
};

}  // namespace ptw

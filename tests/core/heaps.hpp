// A game with nothing but its rules: it brings no table, and its states vary in length. A move
// takes any number of stones from one heap, and who cannot move loses.
#pragma once

#include <ptw/dp/solve.hpp>

namespace ptw::test {

class Heaps {
 public:
  using State = dp::Parts;  // the heaps that are not empty

  static constexpr std::string_view id = "heaps";
  static constexpr bool scored = false;
  static constexpr std::array fields{dp::Field{.name = "heaps", .low = 1, .high = 9, .longest = 5}};

  static dp::Input sample(Random& random) { return {{random.between(1, 3), random.between(1, 3)}}; }
  static dp::Answer answer(const dp::Ending& ending) { return ending.winner == dp::Winner::First; }

  explicit Heaps(const dp::Input& checked) : heaps_(checked[0]) {}

  [[nodiscard]] State start() const { return heaps_; }

  // The tens say which heap, and the units how many stones.
  static dp::Line moves(const State& heaps) {
    dp::Line moves;
    for (Score heap = 0; heap < std::ssize(heaps); ++heap) {
      for (Score count = 1; count <= heaps[dp::toIndex(heap)]; ++count) {
        moves.push_back(10 * heap + count);
      }
    }
    return moves;
  }

  static std::optional<State> after(State heaps, dp::Move move) {
    heaps[dp::toIndex(move / 10)] -= move % 10;
    std::erase(heaps, 0);
    return heaps;
  }

  static Score gain(const State& /*heaps*/, dp::Move /*move*/) { return 0; }
  static std::optional<Score> base(const State& heaps) {
    return heaps.empty() ? std::optional(dp::lost) : std::nullopt;
  }

 private:
  State heaps_;
};

}  // namespace ptw::test

// A Triangle is the states of a game that is played at both ends of a row: every stretch of the
// row, by length, and from left to right within a length.
#pragma once

#include <ptw/dp/rules.hpp>

#include <array>
#include <cmath>
#include <compare>
#include <optional>
#include <ranges>

namespace ptw::dp {

// What remains of the row: the numbers from i to j, never empty.
struct Ends {
  static constexpr std::array names{"i", "j"};
  static constexpr Move left = 0;
  static constexpr Move right = 1;

  Score i = 0;
  Score j = 0;

  [[nodiscard]] Score length() const { return j - i + 1; }

  // The two ends of a single number are one move.
  [[nodiscard]] auto moves() const { return std::views::iota(left, (i == j ? left : right) + 1); }

  [[nodiscard]] std::optional<Ends> without(Move end) const {
    if (i == j) return std::nullopt;
    return end == left ? Ends{i + 1, j} : Ends{i, j - 1};
  }

  auto operator<=>(const Ends&) const = default;
};

class Triangle {
 public:
  explicit Triangle(Score rowLength) : rowLength_(rowLength) {}

  [[nodiscard]] Score rowLength() const { return rowLength_; }
  [[nodiscard]] Score size() const { return cellsIn(rowLength_); }

  // Counted from the whole row down, the diagonals have one, two, three… cells.
  [[nodiscard]] Ends stateAt(Score index) const {
    const auto later = static_cast<double>(size() - 1 - index);
    const auto width = static_cast<Score>((std::sqrt(8 * later + 1) + 1) / 2);
    const Score i = index - (size() - cellsIn(width));
    return {i, i + rowLength_ - width};
  }

  [[nodiscard]] std::optional<Score> indexOf(Ends ends) const {
    if (ends.i < 0 || ends.i > ends.j || ends.j >= rowLength_) return std::nullopt;
    return size() - cellsIn(rowLength_ - (ends.j - ends.i)) + ends.i;
  }

 private:
  static Score cellsIn(Score width) { return width * (width + 1) / 2; }

  Score rowLength_;
};

}  // namespace ptw::dp

// An Interval is what remains of the row at some point of a game: nums[i..j], never empty.
#pragma once

#include <ptw/row.hpp>

#include <cstddef>
#include <cstdint>

namespace ptw {

// By the numbers of their moves.
enum class End : std::uint8_t { Left, Right };

struct Interval {
  std::size_t i = 0;
  std::size_t j = 0;

  [[nodiscard]] constexpr std::size_t length() const { return j - i + 1; }
  [[nodiscard]] constexpr std::size_t indexAt(End end) const { return end == End::Left ? i : j; }

  // Needs at least two numbers.
  [[nodiscard]] constexpr Interval without(End end) const {
    return end == End::Left ? Interval{i + 1, j} : Interval{i, j - 1};
  }

  friend constexpr bool operator==(Interval, Interval) = default;
};

inline Interval wholeOf(const Row& row) { return {0, row.size() - 1}; }

// Each move removes one number, so what remains tells how many moves have been made.
constexpr std::size_t movesBefore(Interval remaining, std::size_t rowLength) {
  return rowLength - remaining.length();
}

// How many intervals a row of this length has: one for each cell of the table.
constexpr std::size_t intervalCount(std::size_t length) { return length * (length + 1) / 2; }

}  // namespace ptw

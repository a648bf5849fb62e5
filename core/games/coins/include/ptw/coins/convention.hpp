// A Convention is one of the ways in which a right program keeps its table: a Meaning in a Layout.
#pragma once

#include <ptw/coins/interval.hpp>

#include <cstddef>
#include <cstdint>

namespace ptw {

// What the cell of an interval holds, when both play best on it.
enum class Meaning : std::uint8_t {
  Lead,        // of the mover, as in our table
  Total,       // of the mover
  FirstLead,   // of the first player, whoever is to move, as in classic minimax
  FirstTotal,  // of the first player, whoever is to move
  Totals,      // a pair: the mover's, and the opponent's
  SeatTotals,  // a pair: the first player's, and the second's
  // The first four again, counted for the other side.
  OpponentLead,
  OpponentTotal,
  SecondLead,
  SecondTotal,
};

// One of a cell's two indices, as the program works it out from the interval.
struct Axis {
  enum class Source : std::uint8_t {
    I,
    J,
    Gap,   // j - i
    Pass,  // n - 1 - i: one array, printed after each pass of a loop in which i falls
  };

  Source source = Source::I;
  std::size_t offset = 0;

  [[nodiscard]] std::size_t of(Interval interval, std::size_t rowLength) const;
  friend bool operator==(Axis, Axis) = default;
};

// The cell of an interval is dp[line][column].
struct Layout {
  Axis line{Axis::Source::I};
  Axis column{Axis::Source::J};

  friend bool operator==(Layout, Layout) = default;
};

struct Convention {
  Meaning meaning = Meaning::Lead;
  Layout layout;
};

}  // namespace ptw

// Finds the cells of an OwnTable that a layout gives to the intervals of a row.
#pragma once

#include <ptw/coins/convention.hpp>
#include <ptw/coins/square.hpp>
#include <ptw/own_table.hpp>

#include <cmath>
#include <cstddef>
#include <optional>
#include <vector>

namespace ptw::checking {

inline bool same(double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); }

// Whether `holds(Interval)` is true of every interval, which it is asked about from the shortest
// up.
template <typename Holds>
bool everyInterval(std::size_t rowLength, Holds holds) {
  for (std::size_t gap = 0; gap < rowLength; ++gap) {
    for (std::size_t i = 0; i + gap < rowLength; ++i) {
      if (!holds(Interval{i, i + gap})) return false;
    }
  }
  return true;
}

struct LaidTable {
  Layout layout;
  Square values;
  std::optional<Square> seconds;  // for a table of pairs
  double filler = 0;              // what the program's table started with
  bool tidy = true;               // the places that are for no interval hold only filler or zeros
  bool exact = true;
  bool boolean = false;
  bool spoilt = false;  // arithmetic has given NaN in one of its cells

  // In any layout but dp[i][j], a mess beside the cells says that it is the wrong layout.
  [[nodiscard]] bool isCredible() const { return tidy || layout == Layout{}; }

  [[nodiscard]] bool isBlank(Interval cell) const {
    return std::isnan(values[cell]) || values[cell] == filler;
  }
};

// The table in each layout that it has room for, the most common first.
std::vector<LaidTable> layOut(const OwnTable& table, std::size_t rowLength);

}  // namespace ptw::checking

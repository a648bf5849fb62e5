#include "layout.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace ptw {

std::size_t Axis::of(Interval interval, std::size_t rowLength) const {
  switch (source) {
    case Source::I: return offset + interval.i;
    case Source::J: return offset + interval.j;
    case Source::Gap: return offset + interval.j - interval.i;
    case Source::Pass: return offset + rowLength - 1 - interval.i;
  }
  std::abort();
}

namespace checking {
namespace {

using enum Axis::Source;

constexpr std::array<Layout, 14> knownLayouts{{
    {{I, 0}, {J, 0}},
    {{I, 1}, {J, 1}},  // counted from 1
    {{I, 0}, {J, 1}},  // half-open
    {{J, 0}, {I, 0}},  // the same three, transposed
    {{J, 1}, {I, 1}},
    {{J, 1}, {I, 0}},
    {{I, 0}, {Gap, 1}},  // by start and length
    {{I, 0}, {Gap, 0}},
    {{I, 1}, {Gap, 1}},
    {{Gap, 1}, {I, 0}},  // by length and start
    {{Gap, 0}, {I, 0}},
    {{Gap, 1}, {I, 1}},
    {{Gap, 0}, {J, 0}},  // one array, printed after each pass
    {{Pass, 0}, {J, 0}},
}};

// Which places of a table a layout has given to an interval, line by line.
using Used = std::vector<std::vector<bool>>;

bool hasRoom(const OwnTable& table, const Layout& layout, std::size_t rowLength) {
  return everyInterval(rowLength, [&](Interval cell) {
    const std::size_t line = layout.line.of(cell, rowLength);
    const std::size_t column = layout.column.of(cell, rowLength);
    return line < table.size() && column < table[line].size() &&
           table[line][column].kind != Entry::Kind::Absent;
  });
}

// The other places tell what the table started with. Says whether those that lie past the last line
// or column in use are mere padding, as they are not in the table of a longer row.
bool readUnused(const OwnTable& table, const Used& used, LaidTable& laid) {
  const std::size_t size = laid.values.size();
  std::optional<double> filler;
  std::size_t filled = 0;
  bool padded = true;
  for (std::size_t line = 0; line < table.size(); ++line) {
    for (std::size_t column = 0; column < table[line].size(); ++column) {
      const Entry& entry = table[line][column];
      if (used[line][column] || entry.kind == Entry::Kind::Absent || entry.value == 0) continue;
      if (!filler) filler = entry.value;
      ++filled;
      if (same(*filler, entry.value)) continue;
      laid.tidy = false;
      padded &= line < size + laid.layout.line.offset && column < size + laid.layout.column.offset;
    }
  }
  // A value that stands there only once, among zeros, is a cell of some other layout.
  const bool stray = filled == 1 && size > 2;
  laid.tidy &= !stray;
  laid.filler = laid.tidy ? filler.value_or(0) : 0;
  return padded;
}

std::optional<LaidTable> lay(const OwnTable& table, const Layout& layout, std::size_t rowLength) {
  if (!hasRoom(table, layout, rowLength)) return std::nullopt;
  LaidTable laid{layout, Square(rowLength, 0), std::nullopt};
  Used used;
  for (const auto& line : table) used.emplace_back(line.size());
  everyInterval(rowLength, [&](Interval cell) {
    const std::size_t line = layout.line.of(cell, rowLength);
    const std::size_t column = layout.column.of(cell, rowLength);
    const Entry& entry = table[line][column];
    used[line][column] = true;
    laid.values[cell] = entry.value;
    laid.exact &= entry.kind != Entry::Kind::Rounded;
    laid.boolean |= entry.kind == Entry::Kind::Boolean;
    laid.spoilt |= entry.kind == Entry::Kind::NotANumber;
    if (entry.second && !laid.seconds) laid.seconds.emplace(rowLength, noNumber);
    if (entry.second) (*laid.seconds)[cell] = *entry.second;
    return true;
  });
  return readUnused(table, used, laid) ? std::optional(std::move(laid)) : std::nullopt;
}

}  // namespace

std::vector<LaidTable> layOut(const OwnTable& table, std::size_t rowLength) {
  std::vector<LaidTable> found;
  for (const Layout& layout : knownLayouts) {
    if (auto laid = lay(table, layout, rowLength)) found.push_back(std::move(*laid));
  }
  return found;
}

}  // namespace checking
}  // namespace ptw

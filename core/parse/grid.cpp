#include "grid.hpp"

#include "text.hpp"

#include <ptw/row.hpp>

#include <algorithm>

namespace ptw::parsing {
namespace {

constexpr std::size_t maxCells = 4 * maxRowLength;

// The start of `rest`, up to the first delimiter that is not in quotes.
Span firstCell(std::string_view text, Span rest, char delimiter) {
  bool quoted = false;
  std::size_t end = rest.begin;
  for (; end < rest.end && (quoted || text[end] != delimiter); ++end) {
    if (text[end] == '"') quoted = !quoted;
  }
  return {rest.begin, end};
}

char delimiterOf(std::string_view text) {
  const std::size_t lastDigit = text.find_last_of("0123456789");
  const Span line = upTo(text, {text.rfind('\n', lastDigit) + 1, text.size()}, "\n");
  for (const char delimiter : {'\t', ';', '|', ','}) {
    if (firstCell(text, line, delimiter).end < line.end) return delimiter;
  }
  return ' ';
}

}  // namespace

Grid gridOf(std::string_view text) {
  Grid grid{delimiterOf(text), {}};
  std::size_t cellCount = 0;
  for (Span line; line.begin < text.size(); line.begin = line.end + 1) {
    line = upTo(text, {line.begin, text.size()}, "\n");
    std::vector<Span> cells;
    for (Span rest = line; rest.begin <= rest.end;) {
      if (grid.delimiter == ' ') rest = trim(text, rest);
      const Span cell = firstCell(text, rest, grid.delimiter);
      cells.push_back(trim(text, cell, " \t\""));
      rest.begin = cell.end + 1;
      if (++cellCount > maxCells) return {};
    }
    if (std::ranges::any_of(cells, &Span::size)) grid.lines.push_back(std::move(cells));
  }
  return grid;
}

}  // namespace ptw::parsing

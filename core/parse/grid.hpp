// A Grid is a text cut into lines and cells, as a spreadsheet would show it.
#pragma once

#include <ptw/result.hpp>

#include <string_view>
#include <vector>

namespace ptw::parsing {

struct Grid {
  // The one that the last line uses: a tab, a semicolon, a bar, a comma or a space.
  char delimiter = ' ';
  // Without quotes and the spaces around them. An empty cell is an empty span.
  std::vector<std::vector<Span>> lines;
};

// A text with more cells than a row and its labels could fill gives no lines.
Grid gridOf(std::string_view text);

}  // namespace ptw::parsing

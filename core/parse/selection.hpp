// A Selection is the parser's one decision about a text: which of its pieces are values, and which
// rows they make.
#pragma once

#include <ptw/parse.hpp>

#include <vector>

namespace ptw::parsing {

struct Selection {
  std::vector<std::vector<Span>> rows;
  bool inColumns = false;
  std::vector<Note> notes{};
};

}  // namespace ptw::parsing

// Finds the row among the code that surrounds it: comments, declarations and brackets.
#pragma once

#include <ptw/parse.hpp>

#include <string>
#include <vector>

namespace ptw::parsing {

struct Body {
  Span span;
  bool bracketed = false;
  bool labelled = false;  // it starts on the line of a label
  Span countBefore{};     // the 4 of "4 [4, 5, 1, 3]"; otherwise empty
};

// Writes spaces over comments, with a note if one holds a number.
void blankComments(std::string& text, std::vector<Note>& notes);

// Blanks what programs and consoles write around values: comments, sizes, prompts and types.
// Then finds the lists in brackets. A text without brackets around its numbers has none.
Result<std::vector<Body>> locateLists(std::string& text, std::vector<Note>& notes);

}  // namespace ptw::parsing

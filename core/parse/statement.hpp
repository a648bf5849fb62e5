// A problem statement goes on after its input. These work on the text before folding, which keeps
// no words but English ones.
#pragma once

#include "fold.hpp"

#include <ptw/parse.hpp>

#include <cstddef>
#include <string_view>

namespace ptw::parsing {

// Where the output or the explanation starts; otherwise the end.
std::size_t endOfInput(std::string_view utf8);

// Whether the part after endOfInput holds another example, which the user may have meant as well.
bool hasAnotherInput(std::string_view utf8);

// Gives the input, folded, to `read`, and turns the spans of its notes or its error into those of
// `utf8`.
template <typename Read>
auto readStatement(std::string_view utf8, Read read) -> decltype(read(fold(utf8))) {
  if (utf8.size() > maxTextBytes) return InputError{ErrorCode::TextTooLong, {}, maxTextBytes};

  const std::string_view input = utf8.substr(0, endOfInput(utf8));
  auto parsed = read(fold(input));
  if (!parsed) {
    InputError error = parsed.error();
    error.where = originalSpan(input, error.where);
    return error;
  }
  for (Note& note : parsed->notes) note.where = originalSpan(input, note.where);
  if (hasAnotherInput(utf8.substr(input.size()))) {
    parsed->notes.push_back({NoteCode::TextIgnored, {input.size(), utf8.size()}});
  }
  return parsed;
}

}  // namespace ptw::parsing

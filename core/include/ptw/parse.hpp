// Reads a row from text as people paste it: from problem statements, code, judges and spreadsheets.
// Where the text has two readings, it is refused, or a Note says which one was taken.
#pragma once

#include <ptw/result.hpp>
#include <ptw/row.hpp>

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace ptw {

inline constexpr std::size_t maxTextBytes = std::size_t{32} * 1024 * 1024;

enum class NoteCode : std::uint8_t {
  TitleSkipped,
  TextIgnored,    // text beside the row that has numbers of its own
  Thousands,      // a separator was read as part of a number
  CountDropped,   // the first number said how many follow
  MaybeCount,     // it could say so, but was kept
  CountMismatch,  // it stood where a count would, but is not the count, and was kept
  LinesJoined,
  IndexSkipped,  // a column or a line that only numbers the values
  MaybeTitle,    // the first number could be a title or a part of one, but was kept
  GapSkipped,    // an empty line in a column could be an empty cell
};

struct Note {
  NoteCode code;
  Span where;
};

struct Parsed {
  Row row;
  std::vector<Note> notes;
};

// The spans in notes and errors count bytes of `utf8`.
Result<Parsed> parse(std::string_view utf8);

// For a text that is known to start with a count, however its lines are broken: "1⏎-5" is one
// number.
Result<Parsed> parseCounted(std::string_view utf8);

}  // namespace ptw

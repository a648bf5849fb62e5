// Cuts the body into Pieces at every separator, and remembers which separator it was: whether a
// comma parts two numbers or stands inside one can only be told from the whole text.
#pragma once

#include "locate.hpp"

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace ptw::parsing {

enum class Gap : std::uint8_t {
  None,  // before the first piece
  Space,
  TightComma,  // with nothing around it
  Comma,
  Semicolon,
  Tab,
  Line,
  Wrap,  // a comma, then a new line
};

struct Piece {
  Span span;  // without its quotes
  Gap before;
};

inline bool startsLine(const Piece& piece) {
  return piece.before == Gap::Line || piece.before == Gap::Wrap;
}

Result<std::vector<Piece>> split(std::string_view text, const Body& body);

std::vector<Span> spansOf(std::span<const Piece> pieces);

// The spans of the pieces, in groups that end at each gap of one kind.
std::vector<std::vector<Span>> splitAt(std::span<const Piece> pieces, Gap kind);

}  // namespace ptw::parsing

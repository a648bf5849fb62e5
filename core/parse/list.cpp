#include "list.hpp"

#include "cases.hpp"
#include "number.hpp"
#include "separators.hpp"
#include "split.hpp"
#include "text.hpp"

#include <algorithm>

namespace ptw::parsing {
namespace {

using Pieces = std::span<const Piece>;

// As MATLAB writes a matrix: "[1 2; 3 4]".
bool isMatrix(Pieces pieces) {
  const auto rowEnds = std::ranges::count(pieces, Gap::Semicolon, &Piece::before);
  return rowEnds > 0 && rowEnds + 1 < std::ssize(pieces);
}

// Only spaces, or a comma at the end of the line, suggest that a row was wrapped.
bool hasSeveralRows(Pieces pieces) {
  std::size_t line = 0;
  std::optional<std::size_t> firstRow;
  for (const Piece& piece : pieces.subspan(1)) {
    if (piece.before == Gap::Line) ++line;
    if (startsLine(piece) || piece.before == Gap::Space) continue;
    if (firstRow.value_or(line) != line) return true;
    firstRow = line;
  }
  return false;
}

// What else the lines of one row could have meant.
std::optional<NoteCode> doubtAbout(std::string_view text, const Body& body, Pieces pieces) {
  const Pieces rest = pieces.subspan(1);
  if (body.bracketed || std::ranges::none_of(rest, startsLine)) return std::nullopt;
  const std::string_view first = slice(text, pieces.front().span);
  const bool alone = rest.front().before == Gap::Line;
  const bool column = std::ranges::all_of(rest, startsLine);
  if (column && isCountOf(first, rest.size())) return NoteCode::MaybeCount;
  if (alone && body.labelled) return NoteCode::MaybeTitle;
  // pandas calls a column 0 if it has no name.
  const bool hasTitle = std::ranges::any_of(text.substr(0, body.span.begin), isLetter);
  if (column) return first == "0" && !hasTitle ? std::optional(NoteCode::MaybeTitle) : std::nullopt;
  return alone && std::ranges::all_of(first, isDigit) ? NoteCode::CountMismatch
                                                      : NoteCode::LinesJoined;
}

std::optional<InputError> findNonNumber(std::string_view text, Pieces pieces) {
  for (const Piece& piece : pieces) {
    if (const auto number = readNumber(text, piece.span); !number) return number.error();
  }
  // The marker of a numbered list.
  const bool marked = pieces.size() > 2 && slice(text, pieces[0].span) == "1." &&
                      !startsLine(pieces[1]) && !slice(text, pieces[1].span).ends_with('.') &&
                      std::ranges::any_of(pieces, startsLine);
  return marked ? std::optional(InputError{ErrorCode::NotANumber, pieces[0].span}) : std::nullopt;
}

Result<Selection> selectPieces(std::string_view text, const Body& body, Pieces pieces) {
  if (auto cases = body.bracketed ? std::nullopt : selectCases(text, pieces)) {
    // The lines of a row that has its count need no telling apart, but its numbers still do.
    const auto row = std::ranges::find(pieces, cases->rows.front().front().begin,
                                       [](const Piece& piece) { return piece.span.begin; });
    if (auto error = findAmbiguity(text, {row, cases->rows.front().size()})) return *error;
    return *cases;
  }

  const auto doubt = doubtAbout(text, body, pieces);
  // Without a matching count, "5⏎1,500" is as likely a column of two numbers.
  const auto isSpaced = [](const Piece& piece) { return piece.before == Gap::Space; };
  const bool judgeLike =
      doubt == NoteCode::CountMismatch && std::ranges::all_of(pieces.subspan(2), isSpaced);
  if (auto error = findAmbiguity(text, pieces.subspan(judgeLike ? 1 : 0))) return *error;

  if (body.bracketed ? isMatrix(pieces) : hasSeveralRows(pieces)) {
    return Selection{splitAt(pieces, body.bracketed ? Gap::Semicolon : Gap::Line)};
  }
  Selection row{{spansOf(pieces)}};
  if (doubt) row.notes.push_back({*doubt, pieces.front().span});
  if (body.countBefore.size() == 0) return row;
  if (!isCountOf(slice(text, body.countBefore), pieces.size())) {
    return InputError{ErrorCode::StrayNumber, body.countBefore};
  }
  row.notes.push_back({NoteCode::CountDropped, body.countBefore});
  return row;
}

}  // namespace

Result<Selection> selectInList(std::string_view text, const Body& body, bool counted) {
  auto pieces = split(text, body);
  if (!pieces) return pieces.error();
  if (pieces->empty()) return InputError{ErrorCode::Empty};
  joinWithinCells(text, *pieces);
  // A piece that is no number at all is the plainest cause, so it is looked for first.
  if (auto error = findNonNumber(text, *pieces)) return *error;
  const bool countInside = counted && body.countBefore.size() == 0;
  return countInside ? selectCounted(text, *pieces) : selectPieces(text, body, *pieces);
}

}  // namespace ptw::parsing

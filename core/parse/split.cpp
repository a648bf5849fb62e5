#include "split.hpp"

#include "number.hpp"
#include "text.hpp"

#include <algorithm>

namespace ptw::parsing {
namespace {

constexpr std::string_view separators = " \t\n,;|";

// The largest value, written with thousands separators, is cut into six.
constexpr std::size_t maxPieces = 6 * maxRowLength + 1;

Result<Gap> classify(std::string_view text, Span span, bool bracketed) {
  const std::string_view gap = slice(text, span);
  if (gap == ",") return Gap::TightComma;
  if (gap == " ") return Gap::Space;

  const auto commas = std::ranges::count(gap, ',');
  const auto semicolons = std::ranges::count(gap, ';') + std::ranges::count(gap, '|');
  const auto tabs = std::ranges::count(gap, '\t');
  const bool newLine = isOneOf('\n', gap);

  // Spreadsheets pad short lines with separators, so across lines no value counts as missing.
  if (newLine && !bracketed) return commas == 1 && gap.front() == ',' ? Gap::Wrap : Gap::Line;

  const auto marks = commas + semicolons;
  if (marks > 1 || (marks == 0 && tabs > 1 && !newLine)) {
    return InputError{ErrorCode::MissingValue, span};
  }
  if (commas == 1) return newLine ? Gap::Wrap : Gap::Comma;
  if (semicolons == 1) return Gap::Semicolon;
  return tabs == 1 && !newLine ? Gap::Tab : Gap::Space;
}

// Quotes around the whole row, as in "1 5 2", are not those of a single cell.
Span withoutOuterQuotes(std::string_view text, Span span) {
  const Span quoted = trim(text, span, separators);
  if (quoted.size() < 2 || !isQuote(text[quoted.begin])) return span;

  const Span inside = upTo(text, {quoted.begin + 1, quoted.end}, text.substr(quoted.begin, 1));
  if (inside.end != quoted.end - 1) return span;

  const std::string_view content = slice(text, inside);
  const bool oneComma = std::ranges::count(content, ',') == 1;
  const bool spaced = isOneOf(' ', content);
  return !spaced && (oneComma || looksLikeThousands(content)) ? span : inside;
}

Span skipSeparators(std::string_view text, Span rest) {
  while (rest.size() > 0 && isOneOf(text[rest.begin], separators)) ++rest.begin;
  return rest;
}

// Takes the piece that `rest` starts with.
Result<Span> takePiece(std::string_view text, Span& rest) {
  const std::size_t start = rest.begin;
  if (!isQuote(text[start])) {
    const Span piece = upTo(text, rest, separators);
    rest.begin = piece.end;
    return piece;
  }

  const Span inside = upTo(text, {start + 1, rest.end}, text.substr(start, 1));
  if (inside.end == rest.end) return InputError{ErrorCode::Unbalanced, {start, start + 1}};
  rest.begin = inside.end + 1;
  if (const Span glued = upTo(text, rest, separators); glued.size() > 0) {
    return InputError{ErrorCode::NotANumber, {start, glued.end}};
  }
  return trim(text, inside);
}

// The kind of gap between two pieces. A comma beside a quote always parts two cells.
Result<Gap> gapBetween(std::string_view text, Span gap, bool bracketed) {
  auto kind = classify(text, gap, bracketed);
  const bool quoted = isQuote(text[gap.begin - 1]) || isQuote(text[gap.end]);
  if (kind && quoted && *kind == Gap::TightComma) return Gap::Comma;
  return kind;
}

}  // namespace

Result<std::vector<Piece>> split(std::string_view text, const Body& body) {
  const Span all = trim(text, withoutOuterQuotes(text, body.span));
  const bool oneLine = !isOneOf('\n', slice(text, all));
  std::vector<Piece> pieces;
  Span gap{all.begin, all.begin};
  for (Span rest = skipSeparators(text, all); rest.size() > 0; rest = skipSeparators(text, rest)) {
    gap.end = rest.begin;
    const auto piece = takePiece(text, rest);
    if (!piece) return piece.error();
    if (piece->size() == 0) {
      // An empty cell in quotes widens the gap. Alone on a line, it is a hole in a column.
      const bool opensLine = gap.end == 0 || text[gap.end - 1] == '\n';
      if (opensLine && rest.size() > 0 && text[rest.begin] == '\n') {
        return InputError{ErrorCode::MissingValue, {gap.end, rest.begin}};
      }
      continue;
    }
    if (pieces.size() == maxPieces) return InputError{ErrorCode::TooLong, *piece, maxRowLength};

    if (pieces.empty()) {
      const bool opensWithMark = upTo(text, gap, ",;").end < gap.end;
      if (opensWithMark && oneLine) return InputError{ErrorCode::MissingValue, gap};
      pieces.push_back({*piece, Gap::None});
    } else {
      const auto kind = gapBetween(text, gap, body.bracketed);
      if (!kind) return kind.error();
      pieces.push_back({*piece, *kind});
    }
    gap.begin = rest.begin;
  }
  return pieces;
}

std::vector<Span> spansOf(std::span<const Piece> pieces) {
  std::vector<Span> spans(pieces.size());
  std::ranges::transform(pieces, spans.begin(), &Piece::span);
  return spans;
}

std::vector<std::vector<Span>> splitAt(std::span<const Piece> pieces, Gap kind) {
  std::vector<std::vector<Span>> groups;
  for (const Piece& piece : pieces) {
    if (groups.empty() || piece.before == kind) groups.emplace_back();
    groups.back().push_back(piece.span);
  }
  return groups;
}

}  // namespace ptw::parsing

#include "cases.hpp"

#include "number.hpp"
#include "text.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>

namespace ptw::parsing {
namespace {

using Pieces = std::span<const Piece>;

// Where a count must stand, to be taken for one.
enum class Counts : std::uint8_t { OnOwnLine, AtLineStart, Anywhere };

std::optional<std::size_t> countIn(std::string_view digits) {
  std::size_t count = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), count);
  if (error != std::errc{} || end != digits.data() + digits.size()) return std::nullopt;
  return count;
}

bool endsLine(Pieces pieces, std::size_t at) {
  return at + 1 == pieces.size() || pieces[at + 1].before == Gap::Line;
}

// Takes one count and its row after another, which must use up the pieces.
std::optional<Selection> chain(std::string_view text, Pieces pieces, Counts counts) {
  Selection cases{{}, false, {{NoteCode::CountDropped, pieces.front().span}}};
  while (!pieces.empty()) {
    const auto count = countIn(slice(text, pieces.front().span));
    if (count == 0 && pieces.size() == 1 && !cases.rows.empty()) break;
    if (count.value_or(0) == 0 || *count >= pieces.size()) return std::nullopt;
    const bool wellPlaced =
        endsLine(pieces, *count) && endsLine(pieces, 0) == (counts == Counts::OnOwnLine);
    // The 1 of "1,200" is no count.
    const bool grouped =
        pieces[1].before == Gap::TightComma &&
        looksLikeThousands(slice(text, {pieces[0].span.begin, pieces[1].span.end}));
    if (counts != Counts::Anywhere && (!wellPlaced || grouped)) return std::nullopt;
    cases.rows.push_back(spansOf(pieces.subspan(1, *count)));
    pieces = pieces.subspan(1 + *count);
  }
  return cases;
}

// What follows a first piece that is the number of cases.
std::optional<Selection> numberedCases(std::string_view text, Pieces pieces, Counts counts) {
  auto cases = chain(text, pieces.subspan(1), counts);
  const bool matches = cases && isCountOf(slice(text, pieces.front().span), cases->rows.size());
  return matches ? cases : std::nullopt;
}

}  // namespace

bool isCountOf(std::string_view digits, std::size_t count) { return countIn(digits) == count; }

std::optional<Selection> selectCases(std::string_view text, Pieces pieces) {
  const Pieces rest = pieces.subspan(1);
  // On one line, and in one column, nothing sets a count apart.
  if (std::ranges::none_of(rest, startsLine) || std::ranges::all_of(rest, startsLine)) return {};
  if (!endsLine(pieces, 0)) return chain(text, pieces, Counts::AtLineStart);

  const Span first = pieces.front().span;
  if (!countIn(slice(text, first))) return std::nullopt;
  const std::vector<Note> dropped{{NoteCode::CountDropped, first}};
  if (isCountOf(slice(text, first), rest.size())) return Selection{{spansOf(rest)}, false, dropped};
  if (auto cases = numberedCases(text, pieces, Counts::OnOwnLine)) return cases;
  if (auto cases = chain(text, pieces, Counts::OnOwnLine)) return cases;
  // Someone has copied only some of the cases.
  if (auto cases = chain(text, rest, Counts::OnOwnLine)) return cases;
  if (auto cases = numberedCases(text, pieces, Counts::AtLineStart)) return cases;
  auto lines = splitAt(rest, Gap::Line);
  if (!isCountOf(slice(text, first), lines.size())) return std::nullopt;
  return Selection{std::move(lines), false, dropped};
}

Result<Selection> selectCounted(std::string_view text, Pieces pieces) {
  if (auto cases = chain(text, pieces, Counts::Anywhere); cases && cases->rows.size() == 1) {
    return *cases;
  }
  if (auto cases = selectCases(text, pieces)) return *cases;
  if (auto cases = chain(text, pieces, Counts::Anywhere)) return *cases;
  return InputError{ErrorCode::WrongCount, pieces.front().span, 0, pieces.size() - 1};
}

}  // namespace ptw::parsing

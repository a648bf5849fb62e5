#include "separators.hpp"

#include "number.hpp"
#include "text.hpp"

#include <algorithm>
#include <initializer_list>

namespace ptw::parsing {
namespace {

using Pieces = std::span<const Piece>;

bool hasGap(Pieces pieces, std::initializer_list<Gap> kinds) {
  return std::ranges::any_of(pieces.subspan(1), [&](const Piece& piece) {
    return std::ranges::find(kinds, piece.before) != kinds.end();
  });
}

// A run is a longest stretch of pieces with only `joiner` between them.
Pieces firstRun(Pieces pieces, Gap joiner) {
  std::size_t size = 1;
  while (size < pieces.size() && pieces[size].before == joiner) ++size;
  return pieces.first(size);
}

Span spanOf(Pieces run) { return {run.front().span.begin, run.back().span.end}; }

// The first run of two or more pieces that `matches`.
template <typename Matches>
std::optional<Span> findRun(Pieces pieces, Gap joiner, Matches matches) {
  while (!pieces.empty()) {
    const Pieces run = firstRun(pieces, joiner);
    if (run.size() > 1 && matches(run)) return spanOf(run);
    pieces = pieces.subspan(run.size());
  }
  return std::nullopt;
}

template <typename Matches>
void joinRuns(std::vector<Piece>& pieces, Gap joiner, Matches matches) {
  std::vector<Piece> joined;
  for (Pieces rest = pieces; !rest.empty();) {
    const Pieces run = firstRun(rest, joiner);
    if (matches(run)) {
      joined.push_back({spanOf(run), run.front().before});
    } else {
      joined.insert(joined.end(), run.begin(), run.end());
    }
    rest = rest.subspan(run.size());
  }
  pieces = std::move(joined);
}

bool anyRun(Pieces /*run*/) { return true; }

auto thousandsIn(std::string_view text) {
  return [text](Pieces run) { return looksLikeThousands(slice(text, spanOf(run))); };
}

std::optional<InputError> findAmbiguousComma(std::string_view text, Pieces pieces) {
  if (!hasGap(pieces, {Gap::Space, Gap::Comma, Gap::Line})) return std::nullopt;
  if (const auto run = findRun(pieces, Gap::TightComma, thousandsIn(text))) {
    return InputError{ErrorCode::AmbiguousSeparator, *run};
  }

  const auto pair = findRun(pieces, Gap::TightComma, anyRun);
  const auto longer = findRun(pieces, Gap::TightComma, [](Pieces run) { return run.size() > 2; });
  if (pair && !longer && !hasGap(pieces, {Gap::Comma, Gap::Wrap})) {
    return InputError{ErrorCode::DecimalComma, *pair};
  }
  return std::nullopt;
}

// "1 500, 2 250" may be two numbers. One run such as "1 5" shows that spaces do part numbers.
std::optional<InputError> findAmbiguousSpace(std::string_view text, Pieces pieces) {
  if (!hasGap(pieces, {Gap::TightComma, Gap::Comma, Gap::Line, Gap::Wrap})) return std::nullopt;
  const auto isList = [&](Pieces run) { return !thousandsIn(text)(run); };
  if (findRun(pieces, Gap::Space, isList)) return std::nullopt;

  const auto run = findRun(pieces, Gap::Space, anyRun);
  return run ? std::optional(InputError{ErrorCode::AmbiguousSeparator, *run}) : std::nullopt;
}

// Nobody writes the value zero as "000": it is the tail of the number before it.
std::optional<InputError> findLeadingZero(std::string_view text, Pieces pieces) {
  for (const Piece& piece : pieces.subspan(1)) {
    const std::string_view digits = slice(text, piece.span);
    if (digits.size() < 2 || digits[0] != '0' || !isDigit(digits[1])) continue;
    const bool spaced = piece.before == Gap::Space || piece.before == Gap::Comma;
    if (piece.before == Gap::TightComma || (spaced && digits.size() == 3)) {
      return InputError{ErrorCode::LeadingZero, piece.span};
    }
  }
  return std::nullopt;
}

}  // namespace

void joinWithinCells(std::string_view text, std::vector<Piece>& pieces) {
  if (!hasGap(pieces, {Gap::Semicolon, Gap::Tab})) return;
  joinRuns(pieces, Gap::TightComma, anyRun);
  joinRuns(pieces, Gap::Space, thousandsIn(text));
}

std::optional<InputError> findAmbiguity(std::string_view text, Pieces pieces) {
  if (auto error = findAmbiguousComma(text, pieces)) return error;
  if (auto error = findAmbiguousSpace(text, pieces)) return error;
  return findLeadingZero(text, pieces);
}

}  // namespace ptw::parsing

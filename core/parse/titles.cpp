#include "titles.hpp"

#include "text.hpp"

#include <algorithm>

namespace ptw::parsing {
namespace {

bool hasNumberInOwnCell(std::string_view text, Span line) {
  while (line.begin < line.end) {
    const Span cell = upTo(text, line, ",;\t");
    const std::string_view content = slice(text, cell);
    if (hasDigit(content) && std::ranges::none_of(content, isLetter)) return true;
    line.begin = cell.end + 1;
  }
  return false;
}

// "#DIV/0!", "#N/A" and the like, in any language, or LibreOffice's "Err:502".
bool isErrorOfSheet(std::string_view text) {
  const auto isSmallOrSpace = [](char c) { return (c >= 'a' && c <= 'z') || c == ' '; };
  return text.starts_with("Err:") ||
         (text.size() > 1 && text[0] == '#' && std::ranges::none_of(text, isSmallOrSpace));
}

// Right above a column of numbers, an empty cell is its first value, gone wrong. So are words with
// a number among them, if the column has a title already.
bool isFirstOfColumn(std::string_view line, std::string_view below, std::size_t titles) {
  const bool isSuspect = line == "\"\"" || (titles > 0 && hasNumber(line) && !line.ends_with(':'));
  return isSuspect && startsLikeNumber(below) &&
         below.find_first_of(" \t,;") == std::string_view::npos;
}

}  // namespace

bool looksLikeValue(std::string_view text) {
  if (isErrorOfSheet(text)) return true;
  if (isAnyWordOf(text, {"nan", "inf", "infinity", "na", "n/a", "null", "none"})) return true;
  return text.size() > 1 && text[0] == foreignLetter && startsLikeNumber(text.substr(1)) &&
         std::ranges::none_of(text.substr(1), isLetter);
}

Body afterTitles(std::string_view text, std::vector<Note>& notes) {
  const std::size_t lastDigit = text.find_last_of("0123456789");
  Span rest{0, text.size()};
  std::size_t titles = 0;
  while (lastDigit != std::string_view::npos) {
    rest = trim(text, rest);
    const Span line = upTo(text, rest, "\n");
    const Span words = trim(text, line, " \t,;\"'");
    if (words.size() > 0 && !isLetter(text[words.begin])) break;
    if (looksLikeValue(slice(text, words))) break;
    if (isFirstOfColumn(slice(text, line), text.substr(line.end), titles)) break;

    const Span label = upTo(text, words, ":=\t");
    const Span afterLabel{std::min(label.end + 1, line.end), line.end};
    if (label.end < words.end && startsLikeNumber(slice(text, afterLabel))) {
      if (text[label.end] == '\t') notes.push_back({NoteCode::TitleSkipped, label});
      return {.span = {afterLabel.begin, rest.end}, .labelled = true};
    }
    if (line.end > lastDigit || hasNumberInOwnCell(text, line)) break;

    const bool onlyLabel = words.size() == 0 || isOneOf(text[words.end - 1], ":=");
    if (!onlyLabel) {
      // Each gets its note: the second may be a first value gone wrong, such as NaN.
      if (++titles > maxTitles) break;
      notes.push_back({NoteCode::TitleSkipped, words});
    }
    rest.begin = line.end;
  }
  return {rest};
}

}  // namespace ptw::parsing

#include "labels.hpp"

#include "text.hpp"

#include <algorithm>
#include <iterator>
#include <string>

namespace ptw::parsing {
namespace {

constexpr std::string_view punctuation = " \t\n,;:=`*&|?()[]{}";

bool isInWord(char c) { return isLetter(c) || isDigit(c); }

// The letter of "1e9" or "7L" starts no word.
bool startsWord(std::string_view text, std::size_t at) {
  return isLetter(text[at]) && (at == 0 || !isInWord(text[at - 1]));
}

// The 3 of `take[3] = {1, 3, 4}` is no part of the value.
Span valueIn(std::string_view text, Span rest) {
  rest = trim(text, rest, punctuation);
  rest.begin += slice(text, rest).rfind('=') + 1;
  return hasDigit(slice(text, rest)) ? trim(text, rest, punctuation) : Span{rest.end, rest.end};
}

}  // namespace

Labelled labelledAt(std::string_view text, std::size_t begin) {
  Span label{begin, begin};
  if (startsWord(text, begin)) {
    while (label.end < text.size() && isInWord(text[label.end])) ++label.end;
  }
  Span rest{label.end, label.end};
  while (rest.end < text.size() && !startsWord(text, rest.end)) ++rest.end;
  return {label, rest, valueIn(text, rest)};
}

bool isNameOf(std::string_view word, const dp::Field& field) {
  std::string plain;
  std::ranges::remove_copy(word, std::back_inserter(plain), '_');
  for (Span rest{0, field.otherNames.size()}; rest.begin < rest.end;) {
    const Span name = upTo(field.otherNames, rest, " ");
    if (isAnyWordOf(plain, {slice(field.otherNames, name)})) return true;
    rest.begin = name.end + 1;
  }
  return isAnyWordOf(plain, {field.name});
}

}  // namespace ptw::parsing

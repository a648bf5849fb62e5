// What the stages of the parser know about folded text (see fold.hpp).
#pragma once

#include <ptw/result.hpp>

#include <algorithm>
#include <initializer_list>
#include <string_view>

namespace ptw::parsing {

// Stands for any character that has no ASCII equivalent. It counts as a letter.
inline constexpr char foreignLetter = '\x7f';
inline constexpr std::string_view whitespace = " \t\n";

constexpr bool isOneOf(char c, std::string_view set) {
  return std::ranges::find(set, c) != set.end();
}

constexpr bool isDigit(char c) { return c >= '0' && c <= '9'; }
constexpr bool isQuote(char c) { return c == '"' || c == '\''; }

constexpr bool isLetter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == foreignLetter;
}

// In capitals or not. The words must be in small letters.
constexpr bool isAnyWordOf(std::string_view text, std::initializer_list<std::string_view> words) {
  const auto small = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return std::ranges::any_of(
      words, [&](std::string_view word) { return std::ranges::equal(text, word, {}, small); });
}

constexpr bool hasDigit(std::string_view text) { return std::ranges::any_of(text, isDigit); }

constexpr bool startsLikeNumber(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\n\"'+-.,");
  return first != std::string_view::npos && isDigit(text[first]);
}

// Digits inside a name, as in `int64`, are no number.
constexpr bool hasNumber(std::string_view text) {
  bool inName = false;
  for (const char c : text) {
    if (isDigit(c) && !inName) return true;
    inName = isLetter(c) || isDigit(c);
  }
  return false;
}

constexpr std::string_view slice(std::string_view text, Span span) {
  return text.substr(span.begin, span.size());
}

constexpr Span trim(std::string_view text, Span span, std::string_view set = whitespace) {
  while (span.size() > 0 && isOneOf(text[span.begin], set)) ++span.begin;
  while (span.size() > 0 && isOneOf(text[span.end - 1], set)) --span.end;
  return span;
}

// The start of `span`, up to the first of the characters in `set`.
constexpr Span upTo(std::string_view text, Span span, std::string_view set) {
  return {span.begin, span.begin + std::min(slice(text, span).find_first_of(set), span.size())};
}

}  // namespace ptw::parsing

#include "decoration.hpp"

#include "number.hpp"
#include "text.hpp"

#include <algorithm>

namespace ptw::parsing {
namespace {

constexpr std::string_view cellEnds = "\n,;\t|";
constexpr std::string_view inAmount = "0123456789,.";

// The quote that closes a cell, in which two quotes stand for one.
std::size_t closingQuote(std::string_view text, std::size_t opening) {
  std::size_t at = text.find('"', opening + 1);
  while (at < text.size() && text.substr(at + 1).starts_with('"')) at = text.find('"', at + 2);
  return std::min(at, text.size());
}

// The digits, points and commas after a sign of currency, or else before it.
Span amountAt(std::string_view text, std::size_t sign) {
  Span amount{sign + 1, text.size()};
  if (slice(text, amount).starts_with(' ')) ++amount.begin;
  if (slice(text, amount).starts_with('-')) ++amount.begin;
  const bool followsDigit = sign > 0 && isDigit(text[sign - 1]);
  if (!followsDigit && hasDigit(slice(text, amount).substr(0, 1))) {
    amount.end = std::min(text.find_first_not_of(inAmount, amount.begin), text.size());
  } else {
    amount.end = sign > 0 && text[sign - 1] == ' ' ? sign - 1 : sign;
    amount.begin = text.substr(0, amount.end).find_last_not_of(inAmount) + 1;
  }
  return trim(text, amount, ",");
}

// Says whether the sign is gone. "4,50 €" must not turn into two numbers, nor "4$7".
bool blankCurrency(std::string& text, std::size_t sign) {
  const Span amount = amountAt(text, sign);
  const std::string_view digits = slice(text, amount);
  const bool isPrefix = amount.begin > sign;
  if (!hasDigit(digits) || (isOneOf(',', digits) && !looksLikeThousands(digits))) return false;
  if (!isPrefix && hasDigit(std::string_view(text).substr(sign + 1, 1))) return false;

  const auto at = [&](std::size_t position) {
    return text.begin() + static_cast<std::ptrdiff_t>(position);
  };
  std::replace(at(amount.begin), at(amount.end), ',', '_');
  text[sign] = ' ';
  if (!isPrefix) return true;
  // The country, as in "US$", and a minus that stands before it all.
  std::size_t start = sign;
  while (start > 0 && sign - start < 2 && text[start - 1] >= 'A' && text[start - 1] <= 'Z')
    text[--start] = ' ';
  if (start > 0 && text[start - 1] == '-' && text[amount.begin - 1] == ' ')
    std::swap(text[start - 1], text[amount.begin - 1]);
  return true;
}

}  // namespace

void joinQuotedLines(std::string& text) {
  const std::size_t lastDigit = text.find_last_of("0123456789");
  for (std::size_t at = text.find('"'); at < text.size(); at = text.find('"', at + 1)) {
    if (at > 0 && !isOneOf(text[at - 1], cellEnds)) continue;
    const Span cell{at, closingQuote(text, at)};
    if (cell.end == text.size()) return;
    const bool isWholeText = cell.begin == 0 && lastDigit < cell.end;
    const bool isLabel = cell.size() > 1 && isLetter(text[cell.begin + 1]) && !isWholeText;
    for (; at < cell.end; ++at) {
      if (isLabel && text[at] == '\n') text[at] = ' ';
    }
  }
}

void blankCurrencies(std::string& text) {
  for (std::size_t at = text.find('$'); at < text.size(); at = text.find('$', at + 1)) {
    if (!blankCurrency(text, at)) text[at] = foreignLetter;
  }
}

}  // namespace ptw::parsing

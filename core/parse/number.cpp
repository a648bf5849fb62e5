#include "number.hpp"

#include "text.hpp"

#include <algorithm>
#include <optional>
#include <string>

namespace ptw::parsing {
namespace {

// Arithmetic stops at this value, which no row admits, instead of overflowing.
constexpr Score tooLarge = maxMagnitude + 1;

// digits × 10^exponent
struct Decimal {
  std::string digits;
  Score exponent = 0;
};

bool take(std::string_view& rest, std::string_view expected) {
  if (!rest.starts_with(expected)) return false;
  rest.remove_prefix(expected.size());
  return true;
}

Score takeSign(std::string_view& rest) {
  if (take(rest, "-")) return -1;
  take(rest, "+");
  return 1;
}

// Passes over any of `marks` that stands between two digits.
std::string takeDigits(std::string_view& rest, std::string_view marks = "") {
  std::string digits;
  for (; !rest.empty(); rest.remove_prefix(1)) {
    if (isDigit(rest[0])) {
      digits.push_back(rest[0]);
    } else if (digits.empty() || !isOneOf(rest[0], marks) || !hasDigit(rest.substr(1, 1))) {
      break;
    }
  }
  return digits;
}

Score valueOf(std::string_view digits) {
  Score value = 0;
  for (const char digit : digits) value = std::min(value * 10 + (digit - '0'), tooLarge);
  return value;
}

Score timesPower(Score value, Score base, Score exponent) {
  if (base == 0) return exponent == 0 ? value : 0;
  for (; exponent > 0 && base > 1 && value > 0 && value < tooLarge; --exponent) {
    value = value > tooLarge / base ? tooLarge : value * base;
  }
  return value;
}

std::optional<Score> takeExponent(std::string_view& rest) {
  const Score sign = takeSign(rest);
  const std::string digits = takeDigits(rest);
  return digits.empty() ? std::nullopt : std::optional(sign * valueOf(digits));
}

std::optional<Score> wholeValueOf(Decimal decimal) {
  while (decimal.digits.ends_with('0')) {
    decimal.digits.pop_back();
    ++decimal.exponent;
  }
  if (decimal.exponent < 0 && !decimal.digits.empty()) return std::nullopt;
  return timesPower(valueOf(decimal.digits), 10, decimal.exponent);
}

bool isGrouped(std::string_view text, std::string_view marks) {
  takeSign(text);
  const std::string head = takeDigits(text);
  if (head.empty() || head.size() > 3 || head[0] == '0') return false;
  if (text.empty() || !isOneOf(text[0], marks)) return false;

  const std::string_view mark = text.substr(0, 1);
  while (take(text, mark)) {
    if (takeDigits(text).size() != 3) return false;
  }
  return text.empty() || (take(text, ".") && std::ranges::all_of(text, isDigit));
}

// The suffixes of C++, Java and JavaScript. A lone "l" is more likely a mistyped 1.
bool isSuffix(std::string_view rest) {
  return rest.empty() || rest == "L" || rest == "LL" || rest == "ll" || rest == "n";
}

Result<Score> readMagnitude(std::string_view rest) {
  Decimal decimal{takeDigits(rest, "_', ")};
  if (take(rest, ".")) {
    const std::string fraction = takeDigits(rest);
    decimal.digits += fraction;
    decimal.exponent = -static_cast<Score>(fraction.size());
  }
  if (decimal.digits.empty()) return InputError{ErrorCode::NotANumber};

  std::optional<Score> shift = 0;
  std::optional<Score> power = 1;
  if (take(rest, "e") || take(rest, "E") || take(rest, "*10^") || take(rest, "*10**")) {
    shift = takeExponent(rest);
  } else if (take(rest, "^") || take(rest, "**")) {
    power = takeExponent(rest);
  }
  if (take(rest, "-")) {
    return InputError{hasDigit(rest) ? ErrorCode::Range : ErrorCode::NotANumber};
  }
  if (!shift || !power || !isSuffix(rest)) return InputError{ErrorCode::NotANumber};

  decimal.exponent += *shift;
  const auto base = wholeValueOf(std::move(decimal));
  if (!base || *power < 0) return InputError{ErrorCode::Fraction};
  return timesPower(1, *base, *power);
}

}  // namespace

bool looksLikeThousands(std::string_view text) { return isGrouped(text, ", "); }

Result<Score> readNumber(std::string_view text, Span span) {
  const std::string_view number = slice(text, span);
  std::string_view rest = number;
  const Score sign = takeSign(rest);
  // Nearly every number is plain digits, and a paste may hold a million.
  if (!rest.empty() && std::ranges::all_of(rest, isDigit)) return sign * valueOf(rest);

  if (isGrouped(number, ".")) return InputError{ErrorCode::AmbiguousPoint, span};
  if (number.find_first_of(", ") != std::string_view::npos && !looksLikeThousands(number)) {
    if (std::ranges::any_of(number, isLetter)) return InputError{ErrorCode::NotANumber, span};
    const bool decimal = std::ranges::count(number, ',') == 1;
    return InputError{decimal ? ErrorCode::DecimalComma : ErrorCode::AmbiguousSeparator, span};
  }

  const auto magnitude = readMagnitude(rest);
  if (!magnitude) return InputError{magnitude.error().code, span};
  return sign * *magnitude;
}

}  // namespace ptw::parsing

#include "fold.hpp"

#include "text.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace ptw::parsing {
namespace {

struct Lookalikes {
  char ascii;
  std::u32string_view characters;
};

constexpr std::array lookalikes{
    Lookalikes{' ', U"\u00a0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u3000"},
    Lookalikes{' ', U"\u2009\u200a\u202f\u205f"},
    Lookalikes{'\n', U"\u0085\u2028\u2029"},
    Lookalikes{'-', U"\u2010\u2011\u2012\u2013\u2014\u2212\ufe63"},
    Lookalikes{',', U"\u060c\u3001\uff64"},
    Lookalikes{'.', U"\u3002"},
    Lookalikes{'"', U"\u201c\u201d\u201e"},
    Lookalikes{'\'', U"\u2018\u2019"},
    Lookalikes{'*', U"\u00b7\u00d7\u22c5"},
    Lookalikes{'$', U"\u00a3\u00a5\u20a9\u20ac\u20b9\u20bd\uffe1\uffe5"},
    Lookalikes{'[', U"\u3010"},
    Lookalikes{']', U"\u3011"},
};

// Byte-order mark, soft hyphen, zero-width characters and marks of writing direction.
constexpr std::u32string_view invisible =
    U"\ufeff\u00ad\u200b\u200c\u200d\u2060\u200e\u200f\u202a\u202c";
constexpr std::u32string_view superscripts = U"⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
constexpr std::string_view superscriptMeanings = "0123456789-";
constexpr char32_t fullWidthShift = U'！' - U'!';

// Reads the character at `offset` and moves past it. A broken sequence gives U+FFFD.
char32_t decode(std::string_view utf8, std::size_t& offset) {
  const auto first = static_cast<unsigned char>(utf8[offset++]);
  const int length = std::countl_one(first);
  if (length == 0) return first;
  if (length == 1 || length > 4) return U'\ufffd';

  char32_t character = first & (0x7fU >> length);
  for (int read = 1; read < length; ++read) {
    if (offset == utf8.size()) return U'\ufffd';
    const auto byte = static_cast<unsigned char>(utf8[offset]);
    if (std::countl_one(byte) != 1) return U'\ufffd';
    character = (character << 6) | (byte & 0x3fU);
    ++offset;
  }
  return character;
}

char asciiFor(char32_t character) {
  if (character == U'\r') return '\n';
  if (character < 0x80) return static_cast<char>(character);
  if (character >= U'！' && character <= U'～')
    return static_cast<char>(character - fullWidthShift);
  for (const auto& [ascii, characters] : lookalikes) {
    if (characters.find(character) != std::u32string_view::npos) return ascii;
  }
  return foreignLetter;
}

// A narrow no-break space before three digits is how French and SI style write thousands.
bool isThousandsSpace(std::string_view utf8, Span source) {
  const std::string_view group = utf8.substr(source.end, 3);
  return slice(utf8, source) == "\u202f" && source.begin > 0 && isDigit(utf8[source.begin - 1]) &&
         group.size() == 3 && std::ranges::all_of(group, isDigit);
}

bool partsNumbersBySpaces(std::string_view utf8) {
  for (std::size_t at = 0; (at = utf8.find(' ', at + 1)) != std::u32string_view::npos;) {
    if (isDigit(utf8[at - 1]) && startsLikeNumber(utf8.substr(at + 1, 2))) return true;
  }
  return false;
}

// Calls `emit(folded character, offset of its source)` for the whole text.
template <typename Emit>
void walk(std::string_view utf8, Emit emit) {
  bool raised = false;
  for (std::size_t next = 0; next < utf8.size();) {
    const std::size_t offset = next;
    const char32_t character = decode(utf8, next);
    const bool ascii = character < 0x80;
    const std::size_t superscript =
        ascii ? std::u32string_view::npos : superscripts.find(character);
    if (superscript != std::u32string_view::npos) {
      if (!raised) emit('^', offset);
      emit(superscriptMeanings[superscript], offset);
    } else if (!ascii && isThousandsSpace(utf8, {offset, next})) {
      emit('_', offset);
    } else if (ascii || invisible.find(character) == std::u32string_view::npos) {
      emit(asciiFor(character), offset);
    }
    raised = superscript != std::u32string_view::npos;
  }
}

}  // namespace

std::string fold(std::string_view utf8) {
  std::string folded;
  folded.reserve(utf8.size());
  walk(utf8, [&](char c, std::size_t) { folded.push_back(c); });
  return folded;
}

std::optional<Span> findNoBreakThousands(std::string_view utf8) {
  constexpr std::string_view space = "\u00a0";
  constexpr std::string_view digits = "0123456789";
  for (std::size_t at = 0; (at = utf8.find(space, at + 1)) != std::u32string_view::npos;) {
    const Span number{utf8.find_last_not_of(digits, at - 1) + 1,
                      std::min(utf8.find_first_not_of(digits, at + space.size()), utf8.size())};
    const std::size_t head = at - number.begin;
    if (head == 0 || head > 3 || number.end != at + space.size() + 3) continue;
    return partsNumbersBySpaces(utf8) ? std::optional(number) : std::nullopt;
  }
  return std::nullopt;
}

Span originalSpan(std::string_view utf8, Span folded) {
  Span found{utf8.size(), utf8.size()};
  std::size_t emitted = 0;
  walk(utf8, [&](char, std::size_t offset) {
    if (emitted == folded.begin) found.begin = offset;
    if (emitted == folded.end) found.end = offset;
    ++emitted;
  });
  return found;
}

}  // namespace ptw::parsing

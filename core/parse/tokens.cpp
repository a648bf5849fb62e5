#include "tokens.hpp"

#include "number.hpp"
#include "text.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <limits>
#include <utility>

namespace ptw::parsing {
namespace {

using Kind = Token::Kind;
using TokenList = std::vector<Token>;

// Among them is what draws the lines of a table: Markdown, LaTeX, and boxes, which fold to 0x7f.
constexpr std::string_view wordEnds = " \t,;|&$\\\"'\x7f\n()[]{}:=";
constexpr std::size_t maxDepth = 8;

constexpr auto blanks = std::to_array<std::string_view>(
    {"None", "null", "nil", "undefined", "NA", "N/A", "x", "X", ".", "-", "_", "?", "*"});
constexpr auto infinities = std::to_array<std::string_view>({"inf", "Inf", "INF", "Infinity"});
constexpr auto booleans =
    std::to_array<std::string_view>({"True", "False", "true", "false", "TRUE", "FALSE", "T", "F"});

bool isAmong(std::string_view word, const auto& words) {
  return std::ranges::find(words, word) != words.end();
}

std::optional<Entry> readEntry(std::string_view text, Span span) {
  const std::string_view word = slice(text, span);
  const bool negative = word.size() > 1 && word.front() == '-';
  const double infinity = std::numeric_limits<double>::infinity();
  if (isAmong(word, blanks)) return Entry{Entry::Kind::Exact};
  if (word == "NaN" || word == "nan") return Entry{Entry::Kind::NotANumber};
  if (isAmong(word, booleans)) return Entry{Entry::Kind::Boolean};
  if (isAmong(word.substr(negative ? 1 : 0), infinities)) {
    return Entry{Entry::Kind::Exact, negative ? -infinity : infinity};
  }

  // In a program's output, the point of 4.000 never marks thousands.
  const std::size_t point = word.find('.');
  if (point != std::string_view::npos && point > 0 &&
      word.find_first_not_of('0', point + 1) == std::string_view::npos) {
    span.end = span.begin + point;
  }
  const auto number = readNumber(text, span);
  if (!number) {
    const ErrorCode code = number.error().code;
    const bool isFraction = code == ErrorCode::Fraction || code == ErrorCode::AmbiguousPoint;
    return isFraction ? std::optional(Entry{Entry::Kind::Rounded}) : std::nullopt;
  }
  if (std::abs(*number) > maxMagnitude) return Entry{Entry::Kind::Exact};
  // With an exponent, the last digits may be zeros only because they were not printed.
  const bool shortened = isOneOf('e', word) || isOneOf('E', word);
  const auto kind = shortened && *number % 10 == 0 && std::abs(*number) >= 1'000'000
                        ? Entry::Kind::Rounded
                        : Entry::Kind::Exact;
  return Entry{kind, static_cast<double>(*number)};
}

bool isSingle(const Token& token) { return token.kind == Kind::Value && !token.entry.second; }

class Tokenizer {
 public:
  Tokenizer(std::string_view text, std::size_t size)
      : text_(text), size_(size), budget_(3 * (size + 2) * (size + 2) + 1'000'000) {}

  TokenList run() && {
    while (at_ < text_.size() && budget_ > 0) readToken();
    while (open_.size() > 1) close();
    return std::move(open_.front().items);
  }

 private:
  void add(Token token) {
    budget_ -= std::min<std::size_t>(budget_, 1);
    open_.back().items.push_back(std::move(token));
  }

  void readToken() {
    const char next = text_[at_];
    const bool arrow = text_.substr(at_).starts_with("->") || text_.substr(at_).starts_with("=>");
    if (arrow || next == ':' || next == '=') {
      add({Kind::Assign, {at_, at_ + 1}});
      at_ += arrow ? 2 : 1;
    } else if (!isOneOf(next, wordEnds)) {
      readWord();
    } else {
      if (next == '\n') add({Kind::LineBreak, {at_, at_ + 1}});
      if (isOneOf(next, "[{(") && open_.size() < maxDepth) open();
      if (isOneOf(next, "]})") && open_.size() > 1) close();
      ++at_;
    }
  }

  void readWord() {
    const Span word = upTo(text_, {at_, text_.size()}, wordEnds);
    at_ = word.end;
    // JavaScript's holes: <2 empty items>.
    const auto holes =
        text_[word.begin] == '<' ? readEntry(text_, {word.begin + 1, word.end}) : std::nullopt;
    if (holes && holes->value >= 1 && text_.substr(at_).starts_with(" empty item")) {
      at_ = upTo(text_, {at_, text_.size()}, ">").end + 1;
      const auto count =
          static_cast<std::size_t>(std::min(holes->value, static_cast<double>(2 * size_)));
      for (std::size_t hole = 0; hole < count; ++hole)
        add({Kind::Value, word, {Entry::Kind::Exact}});
    } else if (const auto entry = readEntry(text_, word)) {
      add({Kind::Value, word, *entry});
    } else if (slice(text_, word).find_first_not_of("-+#") != std::string_view::npos) {
      add({Kind::Word, word});
    }
  }

  void open() {
    const TokenList& before = open_.back().items;
    const bool named = !before.empty() && before.back().span.end == at_ &&
                       (before.back().kind == Kind::Word || before.back().kind == Kind::Subscript);
    open_.push_back({named && text_[at_] == '[' ? Kind::Subscript : Kind::List, {at_, at_}});
  }

  void close() {
    Token group = std::move(open_.back());
    open_.pop_back();
    group.span.end = std::min(at_ + 1, text_.size());
    if (text_[group.span.begin] == '(') {
      addRound(std::move(group));
    } else {
      add(std::move(group));
    }
  }

  // Round brackets hold a pair, or what a type or a function wraps: np.int64(4), Int32Array(3).
  void addRound(Token group) {
    TokenList& before = open_.back().items;
    const TokenList& items = group.items;
    const bool named = !before.empty() && before.back().kind == Kind::Word &&
                       before.back().span.end == group.span.begin;
    if (items.empty() || items.size() > 2 || !std::ranges::all_of(items, isSingle)) {
      add(std::move(group));
      return;
    }
    if (named) before.pop_back();
    Entry entry = items[0].entry;
    if (items.size() == 2) entry.second = items[1].entry.value;
    const bool isSize = text_.substr(group.span.end).starts_with(" [") ||
                        text_.substr(group.span.end).starts_with(" {");
    // A spreadsheet may write -2 as (2).
    if (items.size() == 1 && !named)
      add({Kind::Word, group.span});
    else if (items.size() == 2 || !isSize)
      add({Kind::Value, group.span, entry});
  }

  std::string_view text_;
  std::size_t size_;
  std::size_t budget_;
  std::size_t at_ = 0;
  TokenList open_{1};  // the whole text, and the brackets that are open in it
};

}  // namespace

std::optional<Entry> entryOf(const Token& token) {
  if (token.kind == Kind::Value) return token.entry;
  const TokenList& items = token.items;
  if (token.kind != Kind::List || items.size() != 2 || !std::ranges::all_of(items, isSingle)) {
    return std::nullopt;
  }
  return Entry{items[0].entry.kind, items[0].entry.value, items[1].entry.value};
}

std::vector<Token> tokensOf(std::string_view text, std::size_t size) {
  return Tokenizer(text, size).run();
}

}  // namespace ptw::parsing

#include "keyed_table.hpp"

#include "number.hpp"
#include "text.hpp"

#include <algorithm>

namespace ptw::parsing {
namespace {

using Kind = Token::Kind;
using Key = std::vector<double>;
using Tokens = std::span<const Token>;

bool isValue(const Token& token) { return token.kind == Kind::Value; }

// A key beside its value, as Python prints the items of a dictionary: "(0, 1) 4".
bool isItem(Tokens tokens) {
  return tokens.size() == 2 && std::ranges::all_of(tokens, isValue) && tokens[0].entry.second &&
         !tokens[1].entry.second;
}

class KeyedCells {
 public:
  KeyedCells(std::string_view text, std::size_t size) : text_(text), size_(size) {}

  // `outer` holds the keys of the dictionaries that these tokens lie in.
  void read(Tokens tokens, const Key& outer) {
    Key key = outer;
    std::size_t lineStart = 0;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      if (tokens[at].kind == Kind::Assign) {
        if (at > 0 && tokens[at - 1].kind == Kind::Subscript) at = afterWorking(tokens, at);
        if (at + 1 < tokens.size()) assign(key, tokens[++at]);
        key = outer;
      } else if (tokens[at].kind == Kind::LineBreak) {
        readItem(tokens.subspan(lineStart, at - lineStart));
        lineStart = at + 1;
        key = outer;
      } else {
        extend(key, tokens[at]);
      }
    }
    readItem(tokens.subspan(lineStart));
  }

  std::optional<OwnTable> table() && {
    if (table_.empty() || tooLarge_) return std::nullopt;
    return std::move(table_);
  }

 private:
  // What stands between two "=" is working, unless it is a value and then the name of the next.
  [[nodiscard]] bool isWorking(Tokens tokens) const {
    if (tokens.empty()) return false;
    const Span all{tokens.front().span.begin, tokens.back().span.end};
    const std::string_view tail = slice(text_, {tokens.front().span.end, all.end});
    const bool valueAndName = tokens.size() > 1 && isValue(tokens.front()) &&
                              std::ranges::none_of(tokens.subspan(1), isValue) &&
                              tail.find_first_of("+-") == std::string_view::npos;
    return hasDigit(slice(text_, all)) && !valueAndName;
  }

  // Goes from the first "=" of "dp[0][1] = 5 - 1 = 4" to the one before the result.
  [[nodiscard]] std::size_t afterWorking(Tokens tokens, std::size_t sign) const {
    for (std::size_t at = sign + 1; at < tokens.size(); ++at) {
      if (tokens[at].kind == Kind::LineBreak) break;
      if (tokens[at].kind != Kind::Assign) continue;
      if (!isWorking(tokens.subspan(sign + 1, at - sign - 1))) break;
      sign = at;
    }
    return sign;
  }

  void readItem(Tokens tokens) {
    if (!isItem(tokens)) return;
    Key key;
    extend(key, tokens[0]);
    assign(key, tokens[1]);
  }

  void extend(Key& key, const Token& token) {
    if (token.kind == Kind::Value && token.entry.kind != Entry::Kind::Boolean) {
      key.push_back(token.entry.value);
      if (token.entry.second) key.push_back(*token.entry.second);
    } else if (token.kind == Kind::Word) {
      // A key made of a string, such as "0-4".
      const Span first = upTo(text_, token.span, "-#");
      const auto i = readNumber(text_, first);
      const auto j = readNumber(text_, {std::min(first.end + 1, token.span.end), token.span.end});
      if (i && j) key.insert(key.end(), {static_cast<double>(*i), static_cast<double>(*j)});
    } else if (isItem(token.items) ||
               std::ranges::count(token.items, Kind::Assign, &Token::kind) > 0) {
      read(token.items, {});
    } else {
      for (const Token& item : token.items) extend(key, item);
    }
  }

  // A third part of a key is the turn, which the first two already tell.
  void assign(const Key& key, const Token& token) {
    const auto entry = entryOf(token);
    if (!entry) read(token.items, key.size() == 1 ? key : Key{});
    const bool namesCell = (key.size() == 2 || key.size() == 3) && key[0] >= 0 && key[1] >= 0;
    if (!entry || !namesCell) return;
    // A memo also keeps the empty intervals, which lie one place further out.
    const std::size_t room = size_ + 2;
    tooLarge_ |= std::max(key[0], key[1]) >= static_cast<double>(room);
    if (tooLarge_) return;
    if (table_.empty()) table_.assign(room, std::vector<Entry>(room, {Entry::Kind::Exact}));
    table_[static_cast<std::size_t>(key[0])][static_cast<std::size_t>(key[1])] = *entry;
  }

  std::string_view text_;
  std::size_t size_;
  OwnTable table_;
  bool tooLarge_ = false;
};

}  // namespace

std::optional<OwnTable> keyedTable(std::string_view text, std::span<const Token> tokens,
                                   std::size_t size) {
  KeyedCells cells(text, size);
  cells.read(tokens, {});
  return std::move(cells).table();
}

}  // namespace ptw::parsing

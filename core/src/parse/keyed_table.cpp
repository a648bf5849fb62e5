#include "keyed_table.hpp"

#include "number.hpp"
#include "text.hpp"

#include <algorithm>

namespace ptw::parsing {
namespace {

using Kind = Token::Kind;
using Key = std::vector<double>;

class KeyedCells {
 public:
  KeyedCells(std::string_view text, std::size_t size) : text_(text), size_(size) {}

  // `outer` holds the keys of the dictionaries that these tokens lie in.
  void read(std::span<const Token> tokens, const Key& outer) {
    Key key = outer;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      const bool assigns = tokens[at].kind == Kind::Assign && at + 1 < tokens.size();
      if (assigns) assign(key, tokens[++at]);
      if (assigns || tokens[at].kind == Kind::LineBreak) {
        key = outer;
      } else {
        extend(key, tokens[at]);
      }
    }
  }

  std::optional<OwnTable> table() && {
    if (table_.empty() || tooLarge_) return std::nullopt;
    return std::move(table_);
  }

 private:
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
    } else if (std::ranges::count(token.items, Kind::Assign, &Token::kind) > 0) {
      read(token.items, {});
    } else {
      for (const Token& item : token.items) extend(key, item);
    }
  }

  // A third part of a key is the turn, which the first two already tell.
  void assign(const Key& key, const Token& token) {
    const auto entry = entryOf(token);
    if (!entry) read(token.items, key.size() == 1 ? key : Key{});
    if (!entry || key.size() < 2 || key.size() > 3 || !(key[0] >= 0 && key[1] >= 0)) return;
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

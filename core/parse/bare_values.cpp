#include "bare_values.hpp"

#include <algorithm>
#include <cmath>

namespace ptw::parsing {
namespace {

void collectValues(std::span<const Token> tokens, bool isOutermost, std::vector<Entry>& values) {
  const auto signs = std::ranges::count(tokens, Token::Kind::Assign, &Token::kind);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    // Only a line's first number can name it, as in "row 0: 1 4". In "[1=0, 5=1]" all are values.
    const bool mayName =
        std::isnan(token.entry.value) || (isOutermost && values.empty() && signs == 1);
    const bool isName =
        mayName && at + 1 < tokens.size() && tokens[at + 1].kind == Token::Kind::Assign;
    const bool isIndex = token.kind == Token::Kind::Subscript && token.items.size() == 1;
    if (isName || isIndex) continue;
    if (token.kind == Token::Kind::Value) values.push_back(token.entry);
    collectValues(token.items, false, values);
  }
}

}  // namespace

std::vector<Entry> valuesAmong(std::span<const Token> tokens) {
  std::vector<Entry> values;
  collectValues(tokens, true, values);
  return values;
}

std::optional<std::vector<Entry>> paired(std::span<const Entry> values) {
  const auto isWhole = [](const Entry& entry) { return entry.second || std::isnan(entry.value); };
  std::vector<Entry> cells;
  for (std::size_t at = 0; at < values.size(); ++at) {
    Entry& cell = cells.emplace_back(values[at]);
    if (isWhole(cell)) continue;
    ++at;
    if (at == values.size() || isWhole(values[at])) return std::nullopt;
    cell.second = values[at].value;
  }
  return cells;
}

}  // namespace ptw::parsing

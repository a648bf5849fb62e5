#include "bare_values.hpp"

#include <cmath>

namespace ptw::parsing {
namespace {

void collectValues(std::span<const Token> tokens, std::vector<Entry>& values) {
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const bool isName = at + 1 < tokens.size() && tokens[at + 1].kind == Token::Kind::Assign;
    const bool isIndex = token.kind == Token::Kind::Subscript && token.items.size() == 1;
    if (isName || isIndex) continue;
    if (token.kind == Token::Kind::Value) values.push_back(token.entry);
    collectValues(token.items, values);
  }
}

}  // namespace

std::vector<Entry> valuesAmong(std::span<const Token> tokens) {
  std::vector<Entry> values;
  collectValues(tokens, values);
  return values;
}

std::optional<std::vector<Entry>> paired(std::span<const Entry> values) {
  const auto isWhole = [](const Entry& entry) { return entry.second || std::isnan(entry.value); };
  std::vector<Entry> cells;
  for (std::size_t at = 0; at < values.size(); ++at) {
    Entry& cell = cells.emplace_back(values[at]);
    if (isWhole(cell)) continue;
    if (++at == values.size() || isWhole(values[at])) return std::nullopt;
    cell.second = values[at].value;
  }
  return cells;
}

}  // namespace ptw::parsing

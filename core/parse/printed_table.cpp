#include "printed_table.hpp"

#include "bare_values.hpp"
#include "fold.hpp"
#include "keyed_table.hpp"
#include "text.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

namespace ptw::parsing {
namespace {

using Kind = Token::Kind;
using Tokens = std::span<const Token>;

// Of a program that prints its table again and again, only so many of the last prints are tried.
constexpr std::size_t maxBlocks = 12;

// The first line and the height of each part of a block that could be the table. A few lines before
// and after it may be the program's input and its answer, unless brackets set the block apart.
std::vector<std::pair<std::size_t, std::size_t>> windowsIn(std::size_t lines, std::size_t size,
                                                           bool inBrackets) {
  std::vector<std::pair<std::size_t, std::size_t>> windows;
  const auto add = [&](std::size_t first, std::size_t height) {
    if (std::ranges::count(windows, std::pair(first, height)) == 0)
      windows.emplace_back(first, height);
  };
  if (lines >= size) add(0, lines);
  if (inBrackets) return windows;
  for (std::size_t height = size; height <= std::min(size + 2, lines); ++height) {
    for (std::size_t others = 0; others <= std::min<std::size_t>(3, lines - height); ++others) {
      add(lines - height - others, height);
      add(others, height);
    }
  }
  return windows;
}

Tokens takeLine(Tokens& rest) {
  const auto end = std::ranges::find(rest, Kind::LineBreak, &Token::kind);
  const Tokens line(rest.begin(), end);
  rest = {end == rest.end() ? end : end + 1, rest.end()};
  return line;
}

// Takes off the 0, 1, 2… or 1, 2, 3… with which the lines start, if they do.
bool dropNumbering(OwnTable& table) {
  const double start = table.front().front().value;
  double next = start;
  const auto continues = [&](const auto& line) {
    return line.size() > 1 && line[0].value == next++;
  };
  if ((start != 0 && start != 1) || !std::ranges::all_of(table, continues)) return false;
  for (auto& line : table) line.erase(line.begin());
  return true;
}

// The lines of a triangle start at the diagonal, or anywhere before it.
void alignRight(OwnTable& table, std::size_t size) {
  for (std::size_t i = 0; i < table.size(); ++i) {
    if (table.size() != size || table[i].size() > size || table[i].size() < size - i) return;
  }
  for (auto& line : table) line.insert(line.begin(), size - line.size(), Entry{});
}

}  // namespace

Printout::Printout(std::string_view utf8, std::size_t size, Reading reading)
    : utf8_(utf8), text_(fold(utf8)), size_(size) {
  const std::vector<Token> tokens = tokensOf(text_, size);
  if (reading == Reading::ByNumbers) {
    findByNumbers(tokens);
    return;
  }
  keyed_ = keyedTable(text_, tokens, size);
  findLines(tokens);
  lineBlocks_ = blocks_.size();
  findLists(tokens);
}

void Printout::noteObstacle(const Token& word) {
  const std::string_view text = slice(text_, word.span);
  const bool truncates = text.starts_with("...");
  if (obstacle_ || !(truncates || startsLikeNumber(text.substr(text.starts_with('(') ? 1 : 0))))
    return;
  obstacle_ = {truncates ? ErrorCode::TableTruncated : ErrorCode::NotANumber,
               originalSpan(utf8_, word.span)};
}

// None if anything but values stands among the tokens.
std::optional<Printout::Line> Printout::lineOf(Tokens tokens) {
  if (tokens.empty()) return std::nullopt;
  Line line{{tokens.front().span.begin, tokens.back().span.end}, {}};
  const Token* word = nullptr;
  for (const Token& token : tokens) {
    if (const auto entry = entryOf(token)) {
      line.entries.push_back(*entry);
    } else if (token.kind != Kind::LineBreak && word == nullptr) {
      word = &token;
    }
  }
  if (line.entries.empty()) return std::nullopt;
  if (word == nullptr) return line;
  if (word->kind == Kind::Word && !keyed_) noteObstacle(*word);
  return std::nullopt;
}

void Printout::findLists(Tokens tokens) {
  for (const Token& token : tokens) {
    Block block;
    for (const Token& item : token.items) {
      if (item.kind == Kind::Word) noteObstacle(item);
      auto line = item.kind == Kind::List ? lineOf(item.items) : std::nullopt;
      if (line) block.push_back(std::move(*line));
    }
    if (block.empty()) {
      findLists(token.items);
    } else {
      blocks_.push_back(std::move(block));
    }
  }
}

void Printout::findLines(Tokens tokens) {
  std::map<std::string, Block> byLabel;
  while (!tokens.empty()) {
    const Tokens whole = takeLine(tokens);

    // A label ends with the last ":" or "=", as in "row 0:" or "dp[0] =".
    Tokens values = whole;
    std::string label;
    for (const Token& token : whole) {
      if (token.kind != Kind::Assign) continue;
      values = {&token + 1, whole.data() + whole.size()};
    }
    if (values.size() < whole.size()) {
      const Span span{whole.front().span.begin, (values.data() - 1)->span.end};
      std::ranges::copy_if(slice(text_, span), std::back_inserter(label), isLetter);
      label += ':';
    }
    // Whatever stands before a line's only list is a label too, as in "i = 1 [1, 5, 3]".
    if (std::ranges::count(values, Kind::List, &Token::kind) == 1 &&
        values.back().kind == Kind::List) {
      label += '[';
      values = values.back().items;
    }
    if (auto line = lineOf(values)) {
      mixed_.push_back(*line);
      byLabel[label].push_back(std::move(*line));
    }
  }
  if (byLabel.size() == 1) mixed_.clear();
  for (auto& [label, block] : byLabel) blocks_.push_back(std::move(block));
}

// A line of the text is a line of the table or, if it has just enough cells, the whole of it.
void Printout::findByNumbers(Tokens tokens) {
  blocks_.resize(2);  // of single values, and of pairs
  lineBlocks_ = blocks_.size();
  const auto add = [this](std::size_t block, Span span, std::vector<Entry> cells) {
    if (cells.size() <= size_ + 3) blocks_[block].push_back({span, cells});
    for (std::size_t width = size_; width <= size_ + 2; ++width) {
      const std::size_t height = cells.size() / width;
      if (cells.size() % width != 0 || height < size_ || height > size_ + 2) continue;
      Block& whole = blocks_.emplace_back();
      for (auto rest = std::span(cells); !rest.empty(); rest = rest.subspan(width))
        whole.push_back({span, {rest.data(), rest.data() + width}});
    }
  };
  while (!tokens.empty()) {
    const Tokens line = takeLine(tokens);
    std::vector<Entry> values = valuesAmong(line);
    if (values.empty()) continue;
    const Span span{line.front().span.begin, line.back().span.end};
    if (auto pairs = paired(values)) add(1, span, *std::move(pairs));
    add(0, span, std::move(values));
  }
}

void Printout::forEachCandidate(const std::function<void(const Candidate&)>& visit) const {
  const auto visitWindows = [&](const Block& block, bool inBrackets) {
    for (const auto& [first, height] : windowsIn(block.size(), size_, inBrackets)) {
      const auto lines = std::span(block).subspan(first, height);
      Candidate whole{{}, {lines.front().span.begin, lines.back().span.end}, &block == &mixed_};
      for (const Line& line : lines) whole.table.push_back(line.entries);
      if (Candidate unnumbered = whole; dropNumbering(unnumbered.table)) {
        alignRight(unnumbered.table, size_);
        visit(unnumbered);
      }
      alignRight(whole.table, size_);
      visit(whole);
    }
  };

  if (keyed_) visit({*keyed_, {0, text_.size()}});
  std::size_t tried = 0;
  for (std::size_t at = blocks_.size(); at-- > 0 && tried < maxBlocks;) {
    if (blocks_[at].size() >= size_) ++tried;
    visitWindows(blocks_[at], at >= lineBlocks_);
  }
  visitWindows(mixed_, false);
}

InputError Printout::wrongShape() const {
  const auto valuesIn = [](const Block& block) {
    std::size_t count = 0;
    for (const Line& line : block) count += line.entries.size();
    return count;
  };
  if (blocks_.empty()) return {ErrorCode::TableShape, {}, size_, 0};
  const Block& block = *std::ranges::max_element(blocks_, {}, valuesIn);
  for (std::size_t i = 0; block.size() == size_ && i < size_; ++i) {
    const std::size_t count = block[i].entries.size();
    if (count < size_ - i || count > size_) {
      return {ErrorCode::TableShape, originalSpan(utf8_, block[i].span), size_, size_};
    }
  }
  return {ErrorCode::TableShape, {}, size_, block.size()};
}

}  // namespace ptw::parsing

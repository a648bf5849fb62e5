#include "sheet.hpp"

#include "grid.hpp"
#include "number.hpp"
#include "text.hpp"
#include "titles.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace ptw::parsing {
namespace {

using Cells = std::vector<Span>;

std::vector<Cells> transposed(std::span<const Cells> lines) {
  std::vector<Cells> columns(std::ranges::max(lines, {}, &Cells::size).size());
  for (const Cells& line : lines) {
    const Span missing{line.back().end, line.back().end};
    for (std::size_t at = 0; at < columns.size(); ++at) {
      columns[at].push_back(at < line.size() ? line[at] : missing);
    }
  }
  return columns;
}

// Peels off what is no value, from the outside in, and notes each such thing.
class Sheet {
 public:
  Sheet(std::string_view text, const Grid& grid) : text_(text), delimiter_(grid.delimiter) {
    const auto lines = dropTotal(dropHeaders(grid.lines));
    if (lines.empty() || mayBeOneColumn(lines)) return;
    columns_ = transposed(lines);
    const bool indented = isEmpty(columns_.front());
    const std::optional<Cells> unfilled = namedButEmpty();
    std::erase_if(columns_, isEmpty);
    // A line on its own that starts with a delimiter lacks its first value.
    hasMargin_ = indented && isOneOf('\n', text.substr(0, lines.front().front().begin));
    // A line on its own keeps its empty cells, so that each is reported as a missing value.
    if (lines.size() == 1) keepInnerCells(lines.front());
    dropLabels();
    // A header tells that a line on its own lacks a value at either end.
    if (unfilled && lines.size() == 1 && !columns_.empty()) {
      columns_.push_back(*unfilled);
      hasMargin_ = true;
    }
    // A numbering is no row, even where the values beside it are all missing.
    if (unfilled && lines.size() > 1 && columns_.size() == 1 && countsUp(columns_.front()))
      columns_.push_back(*unfilled);
    dropIndex();
  }

  [[nodiscard]] std::optional<Selection> selection() const {
    if (columns_.empty() || isPlainList()) return std::nullopt;
    const bool tall = height() > columns_.size() || (hasHeader_ && height() > 1);
    return Selection{tall ? columns_ : transposed(columns_), tall, notes_};
  }

 private:
  static bool isEmpty(const Cells& cells) { return std::ranges::none_of(cells, &Span::size); }

  [[nodiscard]] std::size_t height() const { return columns_.front().size(); }

  // A fraction is a value too, though a wrong one. A date is none.
  [[nodiscard]] bool isValue(Span cell) const {
    const auto number = readNumber(text_, cell);
    if (number || looksLikeValue(slice(text_, cell))) return true;
    return number.error().code != ErrorCode::NotANumber && number.error().code != ErrorCode::Range;
  }

  [[nodiscard]] bool hasValue(const Cells& cells) const {
    return std::ranges::any_of(cells, [this](Span cell) { return isValue(cell); });
  }

  [[nodiscard]] bool counts(const Cells& cells, Score first) const {
    return std::ranges::all_of(cells, [&](Span cell) {
      const auto number = readNumber(text_, cell);
      return number && *number == first++;
    });
  }

  [[nodiscard]] bool countsUp(const Cells& cells) const {
    return counts(cells, 0) || counts(cells, 1);
  }

  [[nodiscard]] bool hasWord(Span cell) const {
    return std::ranges::any_of(slice(text_, cell), isLetter);
  }

  [[nodiscard]] std::optional<Cells> namedButEmpty() const {
    for (std::size_t at = 0; at < std::min(header_.size(), columns_.size()); ++at) {
      if (header_[at].size() > 0 && isEmpty(columns_[at])) return columns_[at];
    }
    return std::nullopt;
  }

  // Every comma could mark thousands, as in "1,200⏎2,500".
  [[nodiscard]] bool mayBeOneColumn(std::span<const Cells> lines) const {
    return delimiter_ == ',' && !hasHeader_ && std::ranges::all_of(lines, [&](const Cells& line) {
             return line.size() == 1 ||
                    looksLikeThousands(slice(text_, {line.front().begin, line.back().end}));
           });
  }

  // Where columns have no names, pandas numbers them, as it does the lines: ",0⏎0,8⏎1,5".
  [[nodiscard]] bool hasNumberedHeader(std::span<const Cells> lines) const {
    if (lines.size() < 3 || lines[0].size() < 2 || lines[0].front().size() > 0) return false;
    return counts({lines[0].begin() + 1, lines[0].end()}, 0) &&
           counts({lines[1].front(), lines[2].front()}, 0);
  }

  std::span<const Cells> dropHeaders(std::span<const Cells> lines) {
    if (hasNumberedHeader(lines)) {
      notes_.push_back({NoteCode::TitleSkipped, {lines[0][1].begin, lines[0].back().end}});
      hasHeader_ = true;
      return lines.subspan(1);
    }
    const auto first =
        std::ranges::find_if(lines, [this](const Cells& line) { return hasValue(line); });
    const std::span<const Cells> above(lines.begin(), first);
    std::size_t count = above.size();
    while (first != lines.end() && count > 0 && lacksItsValue(above.first(count), *first)) --count;

    for (const Cells& line : lines.first(count)) {
      const Span header = trim(text_, {line.front().begin, line.back().end}, " \t,;|");
      if (notes_.size() == maxTitles || startsLikeNumber(slice(text_, header))) return {};
      if (!hasWord(header)) continue;  // a rule
      notes_.push_back({NoteCode::TitleSkipped, header});
      hasHeader_ = line.size() > 1 || delimiter_ == ' ';
      header_ = line;
    }
    return lines.subspan(count);
  }

  // Whether the last of some lines without a value is no header, but a line like `model` whose
  // value is missing or wrong. It has a label, and names no column or comes right after a header.
  [[nodiscard]] bool lacksItsValue(std::span<const Cells> lines, const Cells& model) const {
    const Cells& line = lines.back();
    bool hasLabel = false;
    bool namesValues = false;
    for (std::size_t at = 0; at < std::min(line.size(), model.size()); ++at) {
      if (model[at].size() > 0) (isValue(model[at]) ? namesValues : hasLabel) |= hasWord(line[at]);
    }
    if (!hasLabel || delimiter_ == ' ') return false;
    return (line.size() > 1 && !namesValues) || followsHeader(lines, model);
  }

  [[nodiscard]] bool followsHeader(std::span<const Cells> lines, const Cells& model) const {
    if (lines.size() < 2) return false;
    const Cells& before = lines[lines.size() - 2];
    const auto words = [this](Span cell) { return hasWord(cell); };
    const std::string_view gap = slice(text_, {before.back().end, lines.back().front().begin});
    // Windows ends a line with two characters, and both are folded to a line break.
    const auto lineEnd =
        std::ranges::count(slice(text_, {lines.back().back().end, model.front().begin}), '\n');
    return std::ranges::count_if(before, words) >=
               std::max<std::ptrdiff_t>(2, std::ranges::count_if(model, &Span::size)) &&
           std::ranges::count(gap, '\n') <= lineEnd;
  }

  std::span<const Cells> dropTotal(std::span<const Cells> lines) {
    if (lines.size() < 3 || delimiter_ == ' ') return lines;
    const Span label = *std::ranges::find_if(lines.back(), &Span::size);
    if (!isAnyWordOf(slice(text_, label), {"total", "totals", "sum"})) return lines;
    notes_.push_back({NoteCode::TextIgnored, trim(text_, {label.begin, lines.back().back().end})});
    hasLabels_ = true;
    return lines.first(lines.size() - 1);
  }

  void keepInnerCells(const Cells& line) {
    const Span filled{columns_.front().front().begin, columns_.back().front().begin};
    columns_.clear();
    for (const Span cell : line) {
      if (cell.begin >= filled.begin && cell.begin <= filled.end) columns_.push_back({cell});
    }
  }

  // In a line on its own, only a first cell of words is a label, and only as a spreadsheet writes
  // it: "five, 1, 3" has a value that was spelt out.
  [[nodiscard]] bool isLabels(const Cells& column) const {
    const std::string_view first = slice(text_, column.front());
    if (delimiter_ == ' ' || hasValue(column) || isOneOf('=', first)) return false;
    if (column.size() > 1) return true;
    return &column == &columns_.front() && !first.empty() && isLetter(first.front()) &&
           !hasDigit(first) && !text_.substr(column.front().end).starts_with(", ");
  }

  void dropLabels() {
    std::vector<Cells> values;
    for (const Cells& column : columns_) {
      if (!isLabels(column)) {
        values.push_back(column);
      } else if (!std::exchange(hasLabels_, true)) {
        const NoteCode code = height() == 1 ? NoteCode::TitleSkipped : NoteCode::TextIgnored;
        notes_.push_back({code, *std::ranges::find_if(column, &Span::size)});
      }
    }
    columns_ = std::move(values);
  }

  // Without a header, a short or a wide count may be values: "1 5⏎2 7", "1,2,3⏎4,5,6".
  void dropIndex() {
    if (columns_.size() < 2 || height() < 2) return;
    const Cells& first = columns_.front();
    const bool sure = hasHeader_ && (delimiter_ != ' ' || columns_.size() == 2);
    const auto index =
        std::ranges::find_if(columns_, [this](const Cells& column) { return countsUp(column); });
    const bool likely = index == columns_.begin() && columns_.size() == 2 && height() > 2;
    // Past the first column, two values are too few to pass for an index.
    if (likely ||
        (sure && index != columns_.end() && (index == columns_.begin() || height() > 2))) {
      noteIndex(index->front());
      columns_.erase(index);
      return;
    }

    // The same across the top, perhaps beside an empty corner.
    const std::size_t corner = first.front().size() == 0 ? 1 : 0;
    if (height() != 2 || columns_.size() < 3 + corner || delimiter_ == ' ') return;
    std::vector<Cells> lines = transposed(std::span(columns_).subspan(corner));
    const bool isIndex = counts(lines[0], 0) || ((hasLabels_ || corner > 0) && counts(lines[0], 1));
    if (!isIndex) return;
    noteIndex(lines[0].front());
    columns_ = transposed(std::span(lines).subspan(1));
  }

  void noteIndex(Span first) {
    notes_.push_back({NoteCode::IndexSkipped, first});
    hasIndex_ = true;
  }

  [[nodiscard]] bool isPlainList() const {
    if (hasIndex_ || hasLabels_) return false;
    if (height() == 1) return !hasMargin_;
    const auto isFull = [](const Cells& column) {
      return std::ranges::all_of(column, &Span::size);
    };
    if (columns_.size() == 1 || delimiter_ == ' ' || !std::ranges::all_of(columns_, isFull)) {
      return true;
    }
    return delimiter_ == ',' && !hasHeader_ && height() == 2;
  }

  std::string_view text_;
  char delimiter_;
  Cells header_;
  std::vector<Cells> columns_;
  std::vector<Note> notes_;
  bool hasHeader_ = false;
  bool hasMargin_ = false;
  bool hasLabels_ = false;
  bool hasIndex_ = false;
};

// A list whose lines end in a comma, all but the last.
bool isWrapped(std::string_view text) {
  const std::size_t wrap = text.find(",\n");
  return wrap != std::string_view::npos && wrap > 0 && isDigit(text[wrap - 1]) &&
         !slice(text, trim(text, {0, text.size()})).ends_with(',') &&
         text.find(", ") != std::string_view::npos;
}

}  // namespace

std::optional<Selection> selectInSheet(std::string_view text) {
  // One line that starts with a number, however long, has nothing to peel off.
  const std::string_view content = slice(text, trim(text, {0, text.size()}));
  if (!hasDigit(text) || isWrapped(text) ||
      (!isOneOf('\n', content) && startsLikeNumber(content))) {
    return std::nullopt;
  }
  return Sheet(text, gridOf(text)).selection();
}

}  // namespace ptw::parsing

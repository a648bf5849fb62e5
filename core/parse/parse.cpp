#include <ptw/parse.hpp>

#include "decoration.hpp"
#include "fold.hpp"
#include "list.hpp"
#include "locate.hpp"
#include "number.hpp"
#include "sheet.hpp"
#include "statement.hpp"
#include "text.hpp"
#include "titles.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <utility>

namespace ptw {
namespace parsing {
namespace {

// The text is lists in brackets, or a sheet, or a plain list.
Result<Selection> select(std::string& text, bool counted, std::vector<Note>& notes) {
  const auto lists = locateLists(text, notes);
  if (!lists) return lists.error();
  if (lists->size() == 1) return selectInList(text, lists->front(), counted);
  if (lists->empty()) {
    if (auto sheet = counted ? std::nullopt : selectInSheet(text)) return *sheet;
    return selectInList(text, afterTitles(text, notes), counted);
  }

  Selection all;
  for (const Body& list : *lists) {
    auto one = selectInList(text, list, counted);
    if (!one) return one;
    std::ranges::move(one->rows, std::back_inserter(all.rows));
  }
  return all;
}

Result<Row> readRow(std::string_view text, const std::vector<Span>& cells) {
  std::vector<Score> numbers;
  numbers.reserve(cells.size());
  for (const Span cell : cells) {
    // An empty cell has no text to point at, so the delimiter before it stands in.
    if (cell.size() == 0) {
      return InputError{ErrorCode::MissingValue,
                        {cell.begin - std::min<std::size_t>(cell.begin, 1), cell.end}};
    }
    const auto number = readNumber(text, cell);
    if (!number) return number.error();
    numbers.push_back(*number);
  }

  auto row = Row::from(std::move(numbers));
  if (row) return row;
  return InputError{row.error().code, cells[row.error().where.begin], row.error().limit};
}

// A column that is no row, such as one of fractions, is no reason to withhold the others.
InputError severalRows(std::string_view text, const Selection& selection) {
  InputError error{ErrorCode::SeveralRows, selection.rows[1].front()};
  error.inColumns = selection.inColumns;
  std::optional<InputError> firstRefusal;
  for (const std::vector<Span>& cells : selection.rows) {
    const auto row = readRow(text, cells);
    if (row) error.rows.emplace_back(row->numbers().begin(), row->numbers().end());
    if (!row && !firstRefusal) firstRefusal = row.error();
  }
  return firstRefusal && (!selection.inColumns || error.rows.empty()) ? *firstRefusal : error;
}

// In a single column, the first number that lies further from the next than others do.
std::optional<Span> findGap(std::string_view text, const std::vector<Span>& cells) {
  std::vector<std::ptrdiff_t> breaks;
  for (std::size_t next = 1; next < cells.size(); ++next) {
    const std::string_view between = slice(text, {cells[next - 1].end, cells[next].begin});
    breaks.push_back(std::ranges::count(between, '\n'));
    if (breaks.back() == 0 || between.find_first_not_of(" \n") != std::string_view::npos)
      return std::nullopt;
  }
  if (breaks.empty()) return std::nullopt;
  const auto usual = std::ranges::min(breaks);
  const auto gap = std::ranges::find_if(breaks, [&](auto count) { return count > usual; });
  if (gap == breaks.end()) return std::nullopt;
  return cells[static_cast<std::size_t>(gap - breaks.begin())];
}

Result<Parsed> readFolded(std::string text, bool counted) {
  joinQuotedLines(text);
  blankCurrencies(text);
  std::vector<Note> notes;
  const auto selection = select(text, counted, notes);
  if (!selection) return selection.error();
  if (selection->rows.size() > 1) return severalRows(text, *selection);

  const std::vector<Span>& cells = selection->rows.front();
  auto row = readRow(text, cells);
  if (!row) return row.error();
  std::ranges::copy(selection->notes, std::back_inserter(notes));
  const auto grouped =
      std::ranges::find_if(cells, [&](Span cell) { return looksLikeThousands(slice(text, cell)); });
  if (grouped != cells.end()) notes.push_back({NoteCode::Thousands, *grouped});
  if (const auto gap = findGap(text, cells)) notes.push_back({NoteCode::GapSkipped, *gap});
  return Parsed{std::move(*row), std::move(notes)};
}

Result<Parsed> read(std::string_view utf8, bool counted) {
  auto parsed =
      readStatement(utf8, [&](std::string text) { return readFolded(std::move(text), counted); });
  if (!parsed) return parsed;
  if (const auto doubt = findNoBreakThousands(utf8.substr(0, endOfInput(utf8)))) {
    return InputError{ErrorCode::AmbiguousSeparator, *doubt};
  }
  return parsed;
}

}  // namespace
}  // namespace parsing

Result<Parsed> parse(std::string_view utf8) { return parsing::read(utf8, false); }
Result<Parsed> parseCounted(std::string_view utf8) { return parsing::read(utf8, true); }

}  // namespace ptw

#include "../values.hpp"

#include <ptw/coins/check_table.hpp>

namespace ptw::js {
namespace {

// The row must have been solved.
Answer<TableCheck> checkText(const Numbers& numbers, const std::string& utf8) {
  return checkTable(knownRow(numbers), utf8);
}

// Both tables are square, line by line.
Float64Array found(const TableCheck& check) { return Float64Array::of(check.found.cells()); }
Float64Array expected(const TableCheck& check) { return Float64Array::of(check.expected.cells()); }
List<Cause> suspects(const TableCheck& check) { return List(check.suspects); }
std::optional<PlainRow> testRow(const TableCheck& check) { return check.testRow; }

std::size_t indexOn(const Axis& axis, Interval interval, std::size_t rowLength) {
  return axis.of(interval, rowLength);
}

}  // namespace

EMSCRIPTEN_BINDINGS(conventions) {
  using namespace emscripten;

  enum_<Meaning>("Meaning")
      .value("lead", Meaning::Lead)
      .value("total", Meaning::Total)
      .value("first_lead", Meaning::FirstLead)
      .value("first_total", Meaning::FirstTotal)
      .value("totals", Meaning::Totals)
      .value("seat_totals", Meaning::SeatTotals)
      .value("opponent_lead", Meaning::OpponentLead)
      .value("opponent_total", Meaning::OpponentTotal)
      .value("second_lead", Meaning::SecondLead)
      .value("second_total", Meaning::SecondTotal);
  register_optional<Meaning>();
  enum_<Axis::Source>("AxisSource")
      .value("i", Axis::Source::I)
      .value("j", Axis::Source::J)
      .value("gap", Axis::Source::Gap)
      .value("pass", Axis::Source::Pass);
  value_object<Axis>("Axis").field("source", &Axis::source).field("offset", &Axis::offset);
  value_object<Layout>("Layout").field("line", &Layout::line).field("column", &Layout::column);
  value_object<Convention>("Convention")
      .field("meaning", &Convention::meaning)
      .field("layout", &Convention::layout);
  function("indexOn(axis, interval, rowLength)", &indexOn);
}

EMSCRIPTEN_BINDINGS(check) {
  using namespace emscripten;

  constant("maxCheckedLength", maxCheckedLength);
  enum_<Cause>("Cause")
      .value("sign", Cause::Sign)
      .value("base_case", Cause::BaseCase)
      .value("order", Cause::Order)
      .value("swapped", Cause::Swapped)
      .value("min", Cause::Min)
      .value("greedy", Cause::Greedy)
      .value("overflow", Cause::Overflow)
      .value("shared_rows", Cause::SharedRows)
      .value("unfilled", Cause::Unfilled)
      .value("floor", Cause::Floor);
  register_optional<Cause>();
  register_type<List<Cause>>("Cause[]");
  value_object<TableCheck>("TableCheck")
      .field("convention", &TableCheck::convention)
      .field("found", &found, &readOnly<TableCheck, Float64Array>)
      .field("expected", &expected, &readOnly<TableCheck, Float64Array>)
      .field("unvisited", &TableCheck::unvisited)
      .field("diagonalUnvisited", &TableCheck::diagonalUnvisited)
      .field("firstWrong", &TableCheck::firstWrong)
      .field("cause", &TableCheck::cause, &readOnly<TableCheck, std::optional<Cause>>)
      .field("suspects", &suspects, &readOnly<TableCheck, List<Cause>>)
      .field("wrongAs", &TableCheck::wrongAs)
      .field("testRow", &testRow, &readOnly<TableCheck, std::optional<PlainRow>>);
  registerAnswer<TableCheck>("CheckAnswer");
  function("checkTable(row, utf8)", &checkText);
}

}  // namespace ptw::js

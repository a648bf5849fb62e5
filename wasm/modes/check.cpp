#include "../values.hpp"

#include <ptw/check_table.hpp>

namespace ptw::js {
namespace {

// Both tables are square, line by line.
struct Check {
  std::vector<double> found;
  std::vector<double> expected;
  Form form = Form::Lead;
  bool diagonalAdded = false;
  std::optional<Interval> firstWrong;
  std::optional<Cause> cause;
  std::vector<Cause> suspects;
  std::optional<PlainRow> testRow;

  [[nodiscard]] Float64Array foundCells() const { return Float64Array::of(found); }
  [[nodiscard]] Float64Array expectedCells() const { return Float64Array::of(expected); }
  [[nodiscard]] List<Cause> suspectList() const { return List(suspects); }
};

Answer<Check> checkText(const Numbers& numbers, const std::string& utf8) {
  const auto check = checkTable(knownRow(numbers), utf8);
  if (!check) return check.error();
  return Check{check->found.cells(), check->expected.cells(), check->form,     check->diagonalAdded,
               check->firstWrong,    check->cause(),          check->suspects, check->testRow};
}

}  // namespace

EMSCRIPTEN_BINDINGS(check) {
  using namespace emscripten;

  constant("maxCheckedLength", maxCheckedLength);
  enum_<Form>("Form").value("lead", Form::Lead).value("totals", Form::Totals);
  enum_<Cause>("Cause")
      .value("sign", Cause::Sign)
      .value("base_case", Cause::BaseCase)
      .value("order", Cause::Order)
      .value("swapped", Cause::Swapped)
      .value("min", Cause::Min)
      .value("greedy", Cause::Greedy)
      .value("overflow", Cause::Overflow);
  register_optional<Cause>();
  register_type<List<Cause>>("Cause[]");
  value_object<Check>("Check")
      .field("found", &Check::foundCells, &readOnly<Check, Float64Array>)
      .field("expected", &Check::expectedCells, &readOnly<Check, Float64Array>)
      .field("form", &Check::form)
      .field("diagonalAdded", &Check::diagonalAdded)
      .field("firstWrong", &Check::firstWrong)
      .field("cause", &Check::cause)
      .field("suspects", &Check::suspectList, &readOnly<Check, List<Cause>>)
      .field("testRow", &Check::testRow);
  registerAnswer<Check>("CheckAnswer");
  function("checkTable(row, utf8)", &checkText);
}

}  // namespace ptw::js

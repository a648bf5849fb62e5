// Making and solving rows of coins, and what the methods cost.
#include "../values.hpp"

#include <ptw/make_row.hpp>
#include <ptw/solve.hpp>

namespace ptw::js {
namespace {

Answer<PlainRow> rowOnDemand(const RowRequest& request) {
  const auto row = makeRow(request);
  if (!row) return row.error();
  return PlainRow(*row);
}

Answer<Outcome> solveRow(const Numbers& numbers, Method method) {
  const auto row = toRow(numbers);
  return row ? solve(*row, method) : row.error();
}

std::optional<InputError> checkTrace(const Numbers& numbers, Method method) {
  const auto row = toRow(numbers);
  return row ? checkLength(*row, method, Purpose::Trace) : row.error();
}

std::size_t maxTraceLength(Method method) { return maxLength(method, Purpose::Trace); }

Cost costOfRow(Method method, const Numbers& numbers) { return cost(method, knownRow(numbers)); }

}  // namespace

EMSCRIPTEN_BINDINGS(rows) {
  using namespace emscripten;

  enum_<Property>("Property")
      .value("any", Property::Any)
      .value("greedy_loses", Property::GreedyLoses)
      .value("second_wins", Property::SecondWins)
      .value("tie", Property::Tie)
      .value("smaller_end", Property::SmallerEnd)
      .value("greedy_loses_strictly", Property::GreedyLosesStrictly);
  value_object<RowRequest>("RowRequest")
      .field("length", &RowRequest::length)
      .field("low", &RowRequest::low)
      .field("high", &RowRequest::high)
      .field("property", &RowRequest::property)
      .field("seed", &RowRequest::seed);
  registerAnswer<PlainRow>("RowAnswer");
  function("makeRow(request)", &rowOnDemand);
}

EMSCRIPTEN_BINDINGS(methods) {
  using namespace emscripten;

  enum_<Method>("Method")
      .value("recursion", Method::Recursion)
      .value("memo", Method::Memo)
      .value("table", Method::Table)
      .value("rolling", Method::Rolling)
      .value("linear", Method::Linear);
  registerAnswer<Outcome>("SolveAnswer");
  function("solve(row, method)", &solveRow);
  function("checkTrace(row, method)", &checkTrace);
  function("maxTraceLength(method)", &maxTraceLength);

  value_object<Cost>("Cost").field("work", &Cost::work).field("memory", &Cost::memory);
  function("cost(method, row)", &costOfRow);
  function("worstCost(method, length)", &worstCost);
  function("recursionCalls(length)", &recursionCalls);
}

}  // namespace ptw::js

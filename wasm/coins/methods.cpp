// The coins' methods: their limits and costs, the orders of the table, and the linear method's
// steps.
#include "../values.hpp"

#include <ptw/coins/fill_order.hpp>
#include <ptw/coins/linear.hpp>
#include <ptw/solve.hpp>

namespace ptw::js {
namespace {

Answer<dp::Outcome> solveRow(const Numbers& numbers, Method method) {
  const auto row = toRow(numbers);
  return row ? solve(*row, method) : row.error();
}

std::optional<InputError> checkTrace(const Numbers& numbers, Method method) {
  const auto row = toRow(numbers);
  return row ? checkLength(*row, method, Purpose::Trace) : row.error();
}

std::size_t maxTraceLength(Method method) { return maxLength(method, Purpose::Trace); }

Cost costOfRow(Method method, const Numbers& numbers) { return cost(method, knownRow(numbers)); }

// It crosses as a value, so JavaScript has nothing to free.
struct OrderOfRow {
  std::size_t length = 0;
  Order order = Order::Length;

  FillOrder operator*() const { return FillOrder(length, order); }
};

Interval intervalAt(const OrderOfRow& order, std::size_t step) { return (*order).at(step); }

// A state's id is its step by length.
Float64Array stepsOf(const OrderOfRow& order, const Numbers& states) {
  return Float64Array::of(toScores(states), [&](dp::StateId state) {
    return (*order).stepOf(FillOrder(order.length).at(dp::toIndex(state)));
  });
}

std::optional<std::size_t> blockedStep(const OrderOfRow& order) { return (*order).blockedStep(); }

std::optional<Interval> emptySource(const OrderOfRow& order, std::size_t step) {
  return (*order).emptySource(step);
}

Interval heldInArray(std::size_t length, std::size_t step, std::size_t slot) {
  return FillOrder(length).heldInArray(step, slot);
}

List<LinearStep> linearStepsOn(const Numbers& numbers) {
  return List(linearSteps(knownRow(numbers)));
}

Float64Array linearLineOn(const Numbers& numbers) {
  return Float64Array::of(linearLine(knownRow(numbers)));
}

EMSCRIPTEN_BINDINGS(methods) {
  using namespace emscripten;

  enum_<Method>("Method")
      .value("recursion", Method::Recursion)
      .value("memo", Method::Memo)
      .value("table", Method::Table)
      .value("rolling", Method::Rolling)
      .value("linear", Method::Linear);
  function("solveRow(row, method)", &solveRow);
  function("checkTrace(row, method)", &checkTrace);
  function("maxTraceLength(method)", &maxTraceLength);

  value_object<Cost>("Cost").field("work", &Cost::work).field("memory", &Cost::memory);
  function("cost(method, row)", &costOfRow);
  function("worstCost(method, length)", &worstCost);
  function("recursionCalls(length)", &recursionCalls);
}

EMSCRIPTEN_BINDINGS(orders) {
  using namespace emscripten;

  value_object<Interval>("Interval").field("i", &Interval::i).field("j", &Interval::j);
  register_optional<Interval>();
  // An enum is a function in JavaScript, and so has a `length` of its own.
  enum_<Order>("Order")
      .value("by_length", Order::Length)
      .value("by_rows", Order::Rows)
      .value("by_columns", Order::Columns)
      .value("by_top_down", Order::TopDown);
  value_object<OrderOfRow>("OrderOfRow")
      .field("length", &OrderOfRow::length)
      .field("order", &OrderOfRow::order);
  function("intervalAt(order, step)", &intervalAt);
  function("stepsOf(order, states)", &stepsOf);
  function("blockedStep(order)", &blockedStep);
  function("emptySource(order, step)", &emptySource);
  function("heldInArray(length, step, slot)", &heldInArray);
}

EMSCRIPTEN_BINDINGS(linear) {
  using namespace emscripten;

  enum_<End>("End").value("left", End::Left).value("right", End::Right);
  enum_<LinearStep::Kind>("LinearKind")
      .value("push", LinearStep::Kind::Push)
      .value("fuse", LinearStep::Kind::Fuse)
      .value("take", LinearStep::Kind::Take);
  value_object<Block>("Block").field("interval", &Block::interval).field("value", &Block::value);
  value_object<LinearStep>("LinearStep")
      .field("kind", &LinearStep::kind)
      .field("block", &LinearStep::block)
      .field("slot", &LinearStep::slot)
      .field("end", &LinearStep::end)
      .field("player", &LinearStep::player)
      .field("firstLead", &LinearStep::firstLead);
  register_type<List<LinearStep>>("LinearStep[]");
  function("linearSteps(row)", &linearStepsOn);
  function("linearLine(row)", &linearLineOn);
}

}  // namespace
}  // namespace ptw::js

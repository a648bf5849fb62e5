// Recursion, with or without a memo.
#include "../../values.hpp"

#include <ptw/call_tree.hpp>

namespace ptw::js {
namespace {

class TreeSteps {
 public:
  TreeSteps(const Numbers& numbers, Memo memo) : tree_(recurse(knownRow(numbers), memo)) {}

  [[nodiscard]] std::size_t stepCount() const { return tree_.steps.size(); }
  [[nodiscard]] CallStep step(std::size_t index) const { return tree_.steps[index]; }
  [[nodiscard]] std::size_t callCount() const { return tree_.calls.size(); }
  [[nodiscard]] Call call(std::size_t id) const { return tree_.calls[id]; }
  [[nodiscard]] std::optional<MinimaxOption> minimax(std::size_t id, End end) const {
    return tree_.calls[id].minimax(end);
  }

 private:
  CallTree tree_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(tree) {
  using namespace emscripten;

  enum_<CallStep::Kind>("CallKind")
      .value("starts", CallStep::Kind::Call)
      .value("hits", CallStep::Kind::Hit)
      .value("returns", CallStep::Kind::Return);
  value_object<CallStep>("CallStep")
      .field("kind", &CallStep::kind)
      .field("call", &CallStep::call)
      .field("callsSoFar", &CallStep::callsSoFar)
      .field("repeatsSoFar", &CallStep::repeatsSoFar);
  value_object<Call>("Call")
      .field("cell", &Call::cell)
      .field("depth", &Call::depth)
      .field("parent", &Call::parent)
      .field("original", &Call::original)
      .field("occurrence", &Call::occurrence)
      .field("enteredAt", &Call::enteredAt)
      .field("returnedAt", &Call::returnedAt)
      .field("mover", &Call::mover, &readOnly<Call, Player>)
      .field("firstLead", &Call::firstLead, &readOnly<Call, Score>);
  value_object<MinimaxOption>("MinimaxOption")
      .field("gain", &MinimaxOption::gain)
      .field("rest", &MinimaxOption::rest)
      .field("total", &MinimaxOption::total);
  register_optional<MinimaxOption>();

  class_<TreeSteps>("TreeSteps")
      .constructor<const Numbers&, Memo>()
      .function("stepCount", &TreeSteps::stepCount)
      .function("step(index)", &TreeSteps::step)
      .function("callCount", &TreeSteps::callCount)
      .function("call(id)", &TreeSteps::call)
      .function("minimax(id, end)", &TreeSteps::minimax);
}

}  // namespace ptw::js

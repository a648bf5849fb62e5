#include "../../values.hpp"
#include "game_steps.hpp"

#include <ptw/linear.hpp>

namespace ptw::js {
namespace {

class LinearSteps : public GameSteps {
 public:
  LinearSteps(const Numbers& numbers, const Pairing& pairing)
      : GameSteps(knownRow(numbers), pairing), steps_(linearSteps(row())) {}

  [[nodiscard]] std::size_t stepCount() const { return steps_.size(); }
  [[nodiscard]] LinearStep step(std::size_t index) const { return steps_[index]; }

 private:
  Game ownGame() override { return replay(row(), linearLine(row())); }

  std::vector<LinearStep> steps_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(linear) {
  using namespace emscripten;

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

  class_<LinearSteps, base<GameSteps>>("LinearSteps")
      .constructor<const Numbers&, const Pairing&>()
      .function("stepCount", &LinearSteps::stepCount)
      .function("step(index)", &LinearSteps::step);
}

}  // namespace ptw::js

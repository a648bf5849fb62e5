#include "../../values.hpp"

#include <ptw/rolling.hpp>

#include <memory>

namespace ptw::js {
namespace {

std::unique_ptr<RollingTrace> traceOf(const Numbers& numbers) {
  return std::make_unique<RollingTrace>(knownRow(numbers));
}

}  // namespace

EMSCRIPTEN_BINDINGS(rolling) {
  emscripten::class_<RollingTrace>("RollingSteps")
      .constructor(&traceOf)
      .function("stepCount", &RollingTrace::size)
      .function("step(index)", &RollingTrace::at)
      .function("held(index, slot)", &RollingTrace::held);
}

}  // namespace ptw::js

// The steps that each method emits, and what they cost.
#include "support.hpp"

#include <ptw/coins/fill_order.hpp>
#include <ptw/coins/linear.hpp>
#include <ptw/dp/call_tree.hpp>

#include <set>

namespace ptw::test {

TEST_CASE("A memo answers each repeated call, and the costs count the calls") {
  for (const Row& row : seededRows(8, 6)) {
    const auto game = gameOn(row);
    for (const dp::Memo memo : {dp::Memo::Off, dp::Memo::On}) {
      const dp::CallTree tree = *dp::recurse(game, memo);
      std::set<dp::StateId> seen;
      for (const dp::Call& call : tree.calls) {
        const bool repeated = !seen.insert(call.state).second;
        REQUIRE((call.occurrence > 1) == repeated);
        const bool hit = tree.steps[call.returnedAt].kind == dp::CallStep::Kind::Hit;
        REQUIRE(hit == (repeated && memo == dp::Memo::On));
      }
      const Method method = memo == dp::Memo::On ? Method::Memo : Method::Recursion;
      REQUIRE(cost(method, row).work == static_cast<double>(tree.calls.size()));
      REQUIRE(tree.steps.back().repeatsSoFar == tree.calls.size() - seen.size());
    }
  }
}

TEST_CASE("The calls of recursion are counted to the last digit") {
  CHECK(recursionCalls(1) == "1");
  CHECK(recursionCalls(20) == "1048575");
  CHECK(recursionCalls(127) == "170141183460469231731687303715884105727");
  CHECK(recursionCalls(1000).ends_with("624386837205668069375"));
  CHECK(recursionCalls(1'000'000) == "2^1000000 - 1");
}

TEST_CASE("Each slot of the rolling array holds what was last written to it") {
  const FillOrder order(5);
  std::vector<Interval> slots;
  for (std::size_t step = 0; step < order.size(); ++step) {
    const Interval written = order.at(step);
    slots.resize(std::max(slots.size(), written.i + 1));
    slots[written.i] = written;
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
      REQUIRE(order.heldInArray(step, slot) == slots[slot]);
    }
  }
}

TEST_CASE("The linear method fuses only peaks, and leaves none") {
  for (const Row& row : seededRows(40)) {
    Numbers stack;
    const auto isPeak = [&](std::size_t at) {
      return stack[at] <= stack[at + 1] && stack[at + 1] >= stack[at + 2];
    };
    const auto steps = linearSteps(row);
    for (const LinearStep& step : steps) {
      if (step.kind == LinearStep::Kind::Take) break;
      if (step.kind == LinearStep::Kind::Fuse) {
        REQUIRE(isPeak(step.slot));
        REQUIRE(step.block.value == stack[step.slot] - stack[step.slot + 1] + stack.back());
      }
      stack.resize(step.slot);
      stack.push_back(step.block.value);
    }
    for (std::size_t at = 0; at + 2 < stack.size(); ++at) REQUIRE_FALSE(isPeak(at));
    REQUIRE(cost(Method::Linear, row).work == static_cast<double>(steps.size()));
    REQUIRE(steps.size() <= 2 * row.size());
  }
}

}  // namespace ptw::test

// The steps that each method emits, and what they cost.
#include "support.hpp"

#include <ptw/call_tree.hpp>
#include <ptw/linear.hpp>
#include <ptw/rolling.hpp>

#include <set>

namespace ptw::test {

TEST_CASE("Every call returns minimax's value, and the costs count the calls") {
  for (const Row& row : seededRows(8, 6)) {
    for (const Memo memo : {Memo::Off, Memo::On}) {
      const CallTree tree = recurse(row, memo);
      std::set<std::pair<std::size_t, std::size_t>> seen;
      for (const Call& call : tree.calls) {
        const bool repeated = !seen.emplace(call.cell.interval.i, call.cell.interval.j).second;
        REQUIRE(call.cell.lead == minimaxLead(row, call.cell.interval));
        REQUIRE((call.occurrence > 1) == repeated);
        const bool hit = tree.steps[call.returnedAt].kind == CallStep::Kind::Hit;
        REQUIRE(hit == (repeated && memo == Memo::On));
      }
      const Method method = memo == Memo::On ? Method::Memo : Method::Recursion;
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

TEST_CASE("The rolling array gives each step, in whatever order they are asked for") {
  Random random(5);
  const Row row = *randomRow(random, 9, -50, 50);
  RollingTrace trace(row);
  for (int round = 0; round < 300; ++round) {
    const Cell cell = trace.at(random.next() % trace.size());
    REQUIRE(cell.lead == minimaxLead(row, cell.interval));
  }
}

TEST_CASE("Each slot of the rolling array holds what was last written to it") {
  RollingTrace trace(rowOf({4, 7, 2, 9, 5}));
  std::vector<Interval> slots;
  for (std::size_t step = 0; step < trace.size(); ++step) {
    const Interval written = trace.at(step).interval;
    slots.resize(std::max(slots.size(), written.i + 1));
    slots[written.i] = written;
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
      REQUIRE(trace.held(step, slot) == slots[slot]);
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

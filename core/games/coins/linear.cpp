#include <ptw/coins/linear.hpp>

#include <algorithm>

namespace ptw {
namespace {

bool endsInPeak(std::span<const Block> stack) {
  if (stack.size() < 3) return false;
  const auto top = stack.last<3>();
  return top[0].value <= top[1].value && top[1].value >= top[2].value;
}

Block fuseTop(std::span<const Block> stack) {
  const auto peak = stack.last<3>();
  return {{peak[0].interval.i, peak[2].interval.j}, peak[0].value - peak[1].value + peak[2].value};
}

// Runs the method, calling `onStep(LinearStep)` as it goes.
template <typename OnStep>
void run(const Row& row, OnStep onStep) {
  std::vector<Block> stack(row.size());
  std::size_t height = 0;
  for (std::size_t index = 0; index < row.size(); ++index) {
    stack[height++] = {{index, index}, row[index]};
    onStep({LinearStep::Kind::Push, stack[height - 1], height - 1});
    while (endsInPeak(std::span(stack).first(height))) {
      stack[height - 3] = fuseTop(std::span(stack).first(height));
      height -= 2;
      onStep({LinearStep::Kind::Fuse, stack[height - 1], height - 1});
    }
  }

  Interval slots{0, height - 1};
  Score firstLead = 0;
  for (std::size_t turn = 0; turn < height; ++turn) {
    const End end = stack[slots.i].value >= stack[slots.j].value ? End::Left : End::Right;
    const std::size_t slot = slots.indexAt(end);
    firstLead += forFirst(toMoveAfter(turn), stack[slot].value);
    onStep({LinearStep::Kind::Take, stack[slot], slot, end, toMoveAfter(turn), firstLead});
    if (slots.length() > 1) slots = slots.without(end);
  }
}

}  // namespace

dp::Line linearLine(const Row& row) {
  dp::Line line(row.size());
  auto next = line.begin();
  run(row, [&](const LinearStep& step) {
    if (step.kind == LinearStep::Kind::Take)
      next = std::fill_n(next, step.block.interval.length(), static_cast<dp::Move>(step.end));
  });
  return line;
}

std::vector<LinearStep> linearSteps(const Row& row) {
  std::vector<LinearStep> steps;
  run(row, [&](const LinearStep& step) { steps.push_back(step); });
  return steps;
}

Cost linearCost(const Row& row) {
  Cost cost;
  run(row, [&](const LinearStep& step) {
    ++cost.work;
    cost.memory = std::max(cost.memory, static_cast<double>(step.slot + 1));
  });
  return cost;
}

}  // namespace ptw

#include <ptw/can_i_win.hpp>

namespace ptw {
namespace {

using judge::Group;

constexpr Score highestTarget = 300;

judge::Input pair(Score max, Score target) { return {{max}, {target}}; }

constexpr Score sumUpTo(Score max) { return max * (max + 1) / 2; }

// A wrong program may fail on a single one of these. Those out of reach stop just past the sum.
judge::Inputs everyTarget(Score leastMax, Score mostMax) {
  judge::Inputs inputs;
  for (Score max = leastMax; max <= mostMax; ++max) {
    for (Score target = 0; target <= sumUpTo(max) + 2; ++target)
      inputs.push_back(pair(max, target));
    inputs.push_back(pair(max, highestTarget));
  }
  return inputs;
}

// A table takes seconds for the largest max, so that has only one target that is played for.
judge::Plan planForCanIWin(const judge::Problem& /*problem*/) {
  const judge::Inputs outOfPlay{pair(20, 0), pair(20, 211), pair(20, highestTarget)};
  return {.batches = {{Group::Small, everyTarget(1, 10)},
                      {Group::Limits, {pair(16, 130), pair(15, 100), pair(14, 60), pair(13, 50)}},
                      {Group::Limits, everyTarget(11, 12)},
                      {Group::Limits, {pair(18, 79)}, judge::longTime},
                      {Group::Limits, outOfPlay, judge::longTime},
                      {Group::Limits, {pair(20, sumUpTo(20))}, judge::longTime}},
          .growth = {pair(4, 10), pair(6, 21), pair(8, 36), pair(10, 55), pair(12, 78)}};
}

}  // namespace

std::vector<judge::Problem> CanIWin::problems() {
  return {{.id = "can-i-win",
           .game = judge::gameOf<CanIWin>(),
           .source = "LeetCode 464",
           .title = "Can I Win",
           .function = "canIWin",
           .parameters = {{.name = "maxChoosableInteger", .values = {1, 20}},
                          {.name = "desiredTotal", .values = {0, highestTarget}}},
           .examples = {pair(10, 11), pair(10, 0), pair(10, 1)},
           .tinySize = 7,
           .plan = planForCanIWin}};
}

}  // namespace ptw

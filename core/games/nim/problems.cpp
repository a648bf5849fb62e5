#include <ptw/nim.hpp>

#include <limits>

namespace ptw {
namespace {

using judge::Group;

constexpr Score largestPile = std::numeric_limits<std::int32_t>::max();

// From the first to the last, whether that is up or down.
judge::Inputs piles(Score first, Score last, Score step = 1) {
  judge::Inputs inputs;
  for (Score pile = first; pile != last + step; pile += step) inputs.push_back({{pile}});
  return inputs;
}

// A table of the largest piles fits in no memory, which shows sooner than a slow loop would.
judge::Plan planForNim(const judge::Problem& problem) {
  return {.batches = {{Group::Small, piles(1, problem.tinySize)},
                      {Group::Limits, piles(100, problem.tinySize + 1, -1)},
                      {Group::Limits, piles(100'003, 100'000, -1), judge::longTime},
                      {Group::Limits, piles(largestPile - 7, largestPile), judge::longTime}},
          .growth = piles(4, 20, 4)};
}

}  // namespace

std::vector<judge::Problem> Nim::problems() {
  return {{.id = "nim-game",
           .game = judge::gameOf<Nim>(),
           .source = "LeetCode 292",
           .title = "Nim Game",
           .function = "canWinNim",
           .parameters = {{.name = "n", .values = {1, largestPile}}},
           .examples = judge::rows({{4}, {1}, {2}}),
           .tinySize = 20,
           .plan = planForNim}};
}

}  // namespace ptw

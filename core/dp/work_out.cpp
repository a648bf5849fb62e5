#include <ptw/dp/work_out.hpp>

#include <algorithm>
#include <utility>

namespace ptw::dp {
namespace {

std::optional<Score> stakeIn(Cells cells, const SolvedGame& game, StateId state) {
  return cells == Cells::Total ? game.stake(state) : std::nullopt;
}

Score inCells(Cells cells, const SolvedGame& game, StateId state, Score lead) {
  const auto stake = stakeIn(cells, game, state);
  return stake ? totalFrom(*stake, lead) : lead;
}

}  // namespace

Score valueOf(const SolvedGame& game, StateId state, Cells cells) {
  return inCells(cells, game, state, game.value(state));
}

std::vector<Score> valuesOf(const SolvedGame& game, std::span<const StateId> states, Cells cells) {
  std::vector<Score> values = game.values(states);
  for (std::size_t at = 0; at < values.size(); ++at) {
    values[at] = inCells(cells, game, states[at], values[at]);
  }
  return values;
}

Score magnitudeOf(const SolvedGame& game, Cells cells) {
  const Score lead = game.magnitude();
  return stakeIn(cells, game, game.start()) ? totalFrom(game.largestStake(), lead) : lead;
}

Worked workOut(const SolvedGame& game, StateId state, Cells cells) {
  Worked worked{0, game.base(state).has_value(), {}, 0, stakeIn(cells, game, state)};
  if (worked.isBase) worked.value = valueOf(game, state, cells);
  for (const Edge& edge : game.moves(state)) {
    const Score rest = edge.next ? valueOf(game, *edge.next, cells) : 0;
    const Score value = worked.stake.value_or(edge.gain) - rest;
    worked.options.push_back({edge, rest, value});
    if (worked.isBase || settles(game, worked.value)) continue;
    worked.value = worked.tried++ == 0 ? value : std::max(worked.value, value);
  }
  return worked;
}

const Option& bestOf(std::span<const Option> options) {
  return *std::ranges::max_element(
      options, {}, [](const Option& option) { return std::pair(option.value, option.gain); });
}

Opening openingOf(const SolvedGame& game) {
  constexpr StateId mostBases = 10'000;
  constexpr StateId mostAfterThem = 64;
  StateId bases = 0;
  while (bases < std::min(game.size(), mostBases) && game.base(bases)) ++bases;
  for (StateId state = bases; state < std::min(game.size(), bases + mostAfterThem); ++state) {
    const std::size_t tried =
        game.isScored() ? game.moves(state).size() : workOut(game, state).tried;
    if (tried > 1) return {bases, state};
  }
  return {bases, std::nullopt};
}

}  // namespace ptw::dp

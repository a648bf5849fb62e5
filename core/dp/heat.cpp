#include <ptw/dp/heat.hpp>

#include <algorithm>

namespace ptw::dp {
namespace {

constexpr Score heatRange = neutralHeat - 1;

std::vector<Score> heatOfLeads(const SolvedGame& game, std::span<const StateId> states) {
  const Score magnitude = std::max<Score>(game.magnitude(), 1);
  std::vector<Score> heats = game.values(states);
  for (std::size_t at = 0; at < states.size(); ++at) {
    const Player side = game.mover(states[at]).value_or(Player::First);
    heats[at] = heatRange * forFirst(side, heats[at]) / magnitude;
  }
  return heats;
}

// The values are read in one go, since a table may have to work them out again.
std::vector<Score> heatOfEnds(const SolvedGame& game, std::span<const StateId> states) {
  std::vector<Edge> ends;
  std::vector<StateId> rests;
  for (const StateId state : states) {
    std::vector<Edge> moves = game.moves(state);
    if (moves.empty()) moves.emplace_back();
    for (const Edge& edge : {moves.front(), moves.back()}) {
      ends.push_back(edge);
      rests.push_back(edge.next.value_or(state));
    }
  }
  const std::vector<Score> values = game.values(rests);
  const auto worth = [&](std::size_t at) {
    return ends[at].gain - (ends[at].next ? values[at] : 0);
  };
  std::vector<Score> heats(states.size());
  for (std::size_t at = 0; at < heats.size(); ++at) {
    heats[at] = heatRange * std::clamp<Score>(worth(2 * at + 1) - worth(2 * at), -1, 1);
  }
  return heats;
}

}  // namespace

std::vector<std::uint8_t> heatOf(const SolvedGame& game, Heat heat,
                                 std::span<const StateId> states) {
  const auto heats = heat == Heat::Lead ? heatOfLeads(game, states) : heatOfEnds(game, states);
  std::vector<std::uint8_t> levels(heats.size());
  std::ranges::transform(heats, levels.begin(), [](Score level) {
    return static_cast<std::uint8_t>(neutralHeat + std::clamp(level, -heatRange, heatRange));
  });
  return levels;
}

}  // namespace ptw::dp

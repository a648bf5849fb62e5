// A Pairing gives each player a strategy. Every game has "optimal", "greedy" and "random", and a
// game may have more of its own.
#pragma once

#include <ptw/dp/position.hpp>

#include <algorithm>
#include <limits>
#include <string>

namespace ptw::dp {

struct Pairing {
  std::string first = "optimal";
  std::string second = "optimal";
  std::uint64_t seed = 0;  // for "random"

  [[nodiscard]] bool uses(std::string_view name) const { return first == name || second == name; }
};

// The largest gain; then the first. There must be a move.
template <typename Moves>
const auto& greedyOf(const Moves& moves) {
  return *std::ranges::max_element(moves, {}, &Edge::gain);
}

// Or why the player cannot follow theirs in this game.
Result<Strategy> strategyOf(const SolvedGame& game, const Pairing& pairing, Player player);

// The same for both players.
std::optional<InputError> checkPairing(const SolvedGame& game, const Pairing& pairing);

// Plays on to the end, unless the game would have more than `mostMoves`.
Result<Position> play(Position position, const Pairing& pairing,
                      std::size_t mostMoves = std::numeric_limits<std::size_t>::max());

// Who wins when both players are greedy.
Winner greedyWinner(const SolvedGame& game);

}  // namespace ptw::dp

#include <ptw/dp/strategy.hpp>

#include <ptw/random.hpp>

#include <algorithm>

namespace ptw::dp {

Result<Strategy> strategyOf(const SolvedGame& game, const Pairing& pairing, Player player) {
  const std::string& name = player == Player::First ? pairing.first : pairing.second;
  if (name == "optimal") return Strategy(bestMove);
  if (name == "greedy") {
    return Strategy([](const Position& position) { return greedyOf(position.moves()).move; });
  }
  if (name != "random") return game.ownStrategy(name, player);
  // The draw depends on the seed and the turn alone, so a game can be taken up at any point.
  return Strategy([seed = pairing.seed](const Position& position) {
    Random random(seed);
    random.skip(position.line().size());
    return position.moves()[toIndex(random.between(0, std::ssize(position.moves()) - 1))].move;
  });
}

std::optional<InputError> checkPairing(const SolvedGame& game, const Pairing& pairing) {
  for (const Player player : {Player::First, Player::Second}) {
    if (const auto strategy = strategyOf(game, pairing, player); !strategy) return strategy.error();
  }
  return std::nullopt;
}

Result<Position> play(Position position, const Pairing& pairing, std::size_t mostMoves) {
  const auto first = strategyOf(position.game(), pairing, Player::First);
  const auto second = strategyOf(position.game(), pairing, Player::Second);
  if (!first || !second) return (first ? second : first).error();
  while (!position.isOver()) {
    if (position.line().size() >= mostMoves)
      return InputError{ErrorCode::TooManyMoves, {}, mostMoves};
    position.make((position.toMove() == Player::First ? *first : *second)(position));
  }
  return position;
}

Winner greedyWinner(const SolvedGame& game) {
  return game.winnerAt(play(Position(game), {"greedy", "greedy"})->finalLead());
}

}  // namespace ptw::dp

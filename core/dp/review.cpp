#include <ptw/dp/review.hpp>

#include <utility>

namespace ptw::dp {

Review review(const SolvedGame& game, std::span<const Move> line) {
  Review result;
  Position position(game);
  Score lead = position.finalLead();
  for (const Move move : line) {
    const Player player = position.toMove();
    const auto state = position.state();
    const auto edge = position.make(move);
    if (!edge) break;
    const Score before = std::exchange(lead, position.finalLead());
    if (game.winnerAt(lead) != game.winnerAt(before)) result.turningMove = result.turns.size();
    const auto score = finalScore(position);
    const Score fall = forFirst(player, before - lead);
    result.turns.push_back({player, *state, edge->move, edge->gain, score ? fall / 2 : fall,
                            position.firstScore(), position.secondScore(), lead,
                            score.value_or(0)});
  }
  result.state = position.state();
  result.isOver = position.isOver();
  result.toMove = position.toMove();
  result.ending = endingFrom(std::move(position));
  return result;
}

}  // namespace ptw::dp

#include <ptw/dp/position.hpp>

#include <ptw/dp/work_out.hpp>

#include <algorithm>
#include <numeric>

namespace ptw::dp {

Position::Position(const SolvedGame& game, std::optional<StateId> state) : game_(&game) {
  enter(state);
}

Score Position::finalLead() const {
  return firstGains_ - secondGains_ + (state_ ? forFirst(toMove(), game_->value(*state_)) : 0);
}

std::optional<Edge> Position::make(Move move) {
  const auto found =
      moves_.size() == 1 ? moves_.begin() : std::ranges::find(moves_, move, &Edge::move);
  if (found == moves_.end()) return std::nullopt;
  const Edge edge = *found;
  (toMove() == Player::First ? firstGains_ : secondGains_) += edge.gain;
  line_.push_back(edge.move);
  enter(edge.next);
  return edge;
}

void Position::follow(std::span<const Move> line) {
  for (const Move move : line) {
    if (!make(move)) return;
  }
}

void Position::enter(std::optional<StateId> state) {
  state_ = state;
  moves_ = state ? game_->moves(*state) : std::vector<Edge>();
}

Move bestMove(const Position& position) {
  return bestOf(workOut(position.game(), *position.state()).options).move;
}

Ending endingFrom(Position position) {
  const Score lead = position.finalLead();
  const Winner winner = position.game().winnerAt(lead);
  if (!position.game().isScored()) return {winner};
  if (const auto score = finalScore(position)) return {winner, lead, *score, *score - lead};
  while (!position.isOver()) position.make(bestMove(position));
  return {winner, lead, position.firstScore(), position.secondScore()};
}

std::optional<Score> finalScore(const Position& position) {
  const auto stake = position.game().stake(position.state().value_or(0));
  if (!stake) return std::nullopt;
  const Score toCome = position.state() ? *stake : 0;
  return std::midpoint(position.firstScore() + position.secondScore() + toCome,
                       position.finalLead());
}

}  // namespace ptw::dp

#include <ptw/dp/play_out.hpp>

#include <ptw/dp/position.hpp>

namespace ptw::dp {

PlayOut playOut(const SolvedGame& game, StateId state, Move move) {
  PlayOut result;
  Position position(game, state);
  const Score gain = position.make(move)->gain;
  while (!position.isOver() && position.line().size() <= PlayOut::longestListed) {
    Share& share = position.toMove() == Player::First ? result.own : result.opponent;
    share.states.push_back(*position.state());
    share.moves.push_back(bestMove(position));
    share.gains.push_back(position.make(share.moves.back())->gain);
  }
  if (!position.isOver()) result = {};
  const Ending ending = endingFrom(position);
  result.own.total = ending.firstScore - gain;
  result.opponent.total = ending.secondScore;
  result.ownScore = ending.firstScore;
  return result;
}

}  // namespace ptw::dp

// A PlayOut is a move played to the end, and told as what each of the two players collects. It
// shows why the recurrence subtracts: the value of the rest is the opponent's share less our own.
#pragma once

#include <ptw/dp/position.hpp>
#include <ptw/dp/strategy.hpp>

#include <cstddef>
#include <vector>

namespace ptw::dp {

// What one player collects from the rest, with best play.
struct Share {
  Score total = 0;
  std::vector<Score> gains;
};

struct PlayOut {
  // A rest of more moves gets only its totals.
  static constexpr std::size_t longestListed = 12;

  Share own;
  Share opponent;
  Score ownScore = 0;  // our share, and the gain of the move
};

// Where only winning counts, nobody collects anything. The move must be allowed.
template <Rules R>
PlayOut playOut(const R& rules, typename R::State state, Move move,
                const ValuesOf<R> auto& valueOf) {
  PlayOut result;
  if (!R::scored) return result;

  Position rest(rules, rules.after(state, move));
  while (!rest.isOver()) {
    Share& share = rest.toMove() == Player::First ? result.opponent : result.own;
    const Score gain = rest.make(bestMove(rules, *rest.state(), valueOf));
    share.total += gain;
    if (rest.turn() <= PlayOut::longestListed) share.gains.push_back(gain);
  }
  if (rest.turn() > PlayOut::longestListed) result.own.gains = result.opponent.gains = {};
  result.ownScore = rules.gain(state, move) + result.own.total;
  return result;
}

}  // namespace ptw::dp

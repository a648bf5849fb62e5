// A PlayOut is a move played to the end, and told as what each of the two players collects. It
// shows why the recurrence subtracts: the value of the rest is the opponent's share less our own.
#pragma once

#include <ptw/dp/solved_game.hpp>

namespace ptw::dp {

// What one player collects from the rest, with best play.
struct Share {
  Score total = 0;
  // The player's own moves in their order, each with the state before it and its gain.
  std::vector<StateId> states;
  Line moves;
  std::vector<Score> gains;
};

struct PlayOut {
  // A rest of more moves gets only its totals.
  static constexpr std::size_t longestListed = 12;

  Share own;
  Share opponent;
  Score ownScore = 0;  // our share, and the gain of the move
};

// The game must be scored, and the move must be allowed.
PlayOut playOut(const SolvedGame& game, StateId state, Move move);

}  // namespace ptw::dp

// A Review holds a game, finished or not, against the values, move by move.
#pragma once

#include <ptw/dp/position.hpp>

namespace ptw::dp {

// A move, with the state before it and the scores after it.
struct Turn {
  Player player = Player::First;
  StateId state = 0;
  Move move = 0;
  Score gain = 0;
  // What the mover gives up, if best play follows. Where the players share out a stake, these are
  // points that go to the opponent, so the lead falls by twice as much. Elsewhere it is that fall.
  Score cost = 0;
  Score firstScore = 0;
  Score secondScore = 0;
  // What the first player ends with, if best play follows. The score is 0 where there is no stake.
  Score finalLead = 0;
  Score finalScore = 0;
};

struct Review {
  std::vector<Turn> turns;
  std::optional<StateId> state;  // the one that the game has come to
  bool isOver = false;
  Player toMove = Player::First;
  Ending ending;
  // The last move, counted from 0, that changed who wins with best play.
  std::optional<std::size_t> turningMove;
};

// The line is cut off at its first move that is not allowed.
Review review(const SolvedGame& game, std::span<const Move> line);

}  // namespace ptw::dp

// The strategies that only the coins have, and games on rows of any length.
#pragma once

#include <ptw/dp/strategy.hpp>
#include <ptw/row.hpp>

namespace ptw {

// Of an even count, one end is at an even place and the other at an odd one. Whichever is taken,
// the opponent has two ends of the other kind. So the mover can have all places of one kind.
struct ParityPlan {
  // The one who has an even count of numbers before them on every turn.
  Player player = Player::First;
  Score evenSum = 0;
  Score oddSum = 0;

  [[nodiscard]] bool takesEven() const { return evenSum >= oddSum; }
};

// For what that player faces on their first move. Only on a row of odd length does it depend on the
// game's first move.
ParityPlan parityPlan(const Row& row, dp::Move firstMove);

// A whole game. Past the table's limit, best play against itself goes by the linear method.
Result<dp::Line> play(const Row& row, const dp::Pairing& pairing);

}  // namespace ptw

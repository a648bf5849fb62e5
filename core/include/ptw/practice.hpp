// Marks a learner's answers. A wrong one gets the Slip that leads to it, if only one does.
#pragma once

#include <ptw/player.hpp>
#include <ptw/row.hpp>
#include <ptw/table.hpp>

#include <cstdint>

namespace ptw {

enum class Slip : std::uint8_t {
  None,
  Added,       // the opponent's lead, instead of subtracting it
  LargerEnd,   // took it, though the other end is better
  WrongCell,   // paired each end with the cell that the other end leaves
  GaveScore,   // the mover's own total, instead of the difference
  WorseEnd,    // chose the smaller of the two candidates
  Flipped,     // the opponent's lead, instead of the mover's
  OtherCells,  // picked a cell that no single move leaves
  Unknown,
};

Slip markWinner(const Row& row, Player predicted);

// These three need an interval of at least two numbers.
Slip markSources(Interval interval, Interval one, Interval other);
Slip markValue(const Table& table, Interval interval, Score given);
Slip markMove(const Table& table, Interval interval, End end);

}  // namespace ptw

// Marks a learner's answers. A wrong one gets the Mistake that leads to it, if only one does.
#pragma once

#include <ptw/dp/work_out.hpp>

namespace ptw::dp {

enum class Mistake : std::uint8_t {
  Added,        // the opponent's value, instead of subtracting it
  Greedy,       // chose the largest gain, though another move is better
  WorseOption,  // chose some other move that is not the best
  OnlyGain,     // left out the rest of the game
  Swapped,      // paired each of two moves with the cell that the other leaves
  Flipped,      // the opponent's value, instead of the mover's
  GaveLead,     // where a total is asked for
  GaveTotal,    // where a lead is asked for
  OtherCells,   // picked a cell that no move leads to
  Unknown,
  // These three are made where only winning counts.
  MissedWin,      // said that it loses, though a move wins
  NoWinningMove,  // said that it wins, though no move does
  LeavesWin,      // chose a move after which the opponent wins
};

// The states that the moves of a state lead to, each once, in rising order.
std::vector<StateId> sourcesOf(const SolvedGame& game, StateId state);

// Each gives none for a right answer. The state must have moves.
std::optional<Mistake> markWinner(const SolvedGame& game, Winner predicted);
std::optional<Mistake> markSources(const SolvedGame& game, StateId state,
                                   std::vector<StateId> picked);
std::optional<Mistake> markValue(const SolvedGame& game, StateId state, Score given, Cells cells);
std::optional<Mistake> markMove(const SolvedGame& game, StateId state, Move move);

}  // namespace ptw::dp

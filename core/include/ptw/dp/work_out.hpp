// To work out a state is to take one step of the recurrence: from the values of the states that its
// moves lead to, to its own.
//
// Where the players share out a fixed stake, a cell can hold the mover's total in place of the
// lead. The mover collects whatever the opponent does not, so
//
//     total(state) = max over moves of (stake(state) - total(state after it)).
#pragma once

#include <ptw/dp/solved_game.hpp>

namespace ptw::dp {

// A game without stakes has leads, whichever are asked for.
enum class Cells : std::uint8_t { Lead, Total };

// The two totals add up to the stake, and differ by the lead.
constexpr Score totalFrom(Score stake, Score lead) { return (stake + lead) / 2; }

Score valueOf(const SolvedGame& game, StateId state, Cells cells);
std::vector<Score> valuesOf(const SolvedGame& game, std::span<const StateId> states, Cells cells);
Score magnitudeOf(const SolvedGame& game, Cells cells);

// What one move comes to.
struct Option : Edge {
  Score rest = 0;  // the value of `next`, if there is one
  // After our move the opponent is the one to move, so `rest` counts against us.
  Score value = 0;
};

// A value with its reasons.
struct Worked {
  Score value = 0;
  bool isBase = false;
  std::vector<Option> options;  // one for every move
  std::size_t tried = 0;        // how many of them a program looks at
  std::optional<Score> stake;   // only where the values are totals
};

Worked workOut(const SolvedGame& game, StateId state, Cells cells = Cells::Lead);

// The best value; then the larger gain; then the first. There must be an option.
const Option& bestOf(std::span<const Option> options);

// How a table starts, as far as a reader would follow it.
struct Opening {
  StateId baseCount = 0;               // how many base cases come first
  std::optional<StateId> firstChoice;  // the first state for which a program tries two moves
};

// A scored game's table is not filled for this.
Opening openingOf(const SolvedGame& game);

// Whether a program stops trying moves once it has found this value. Nothing is better than a win.
inline bool settles(const SolvedGame& game, Score value) {
  return !game.isScored() && value == won;
}

}  // namespace ptw::dp

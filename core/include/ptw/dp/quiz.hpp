// A quiz takes a learner through one game. It asks for the winner; then, for each state that is no
// base case, for its sources and its value; and then for each move that is worth choosing.
#pragma once

#include <ptw/dp/solved_game.hpp>

namespace ptw::dp {

// Nobody would pick more cells than these for one state.
inline constexpr std::size_t mostSourcesAsked = 4;

struct Question {
  // The last of a quiz is the summary, which asks nothing.
  enum class Kind : std::uint8_t { Winner, Sources, Value, BestMove, Summary };

  Kind kind = Kind::Winner;
  StateId state = 0;
  StateId filled = 0;  // how many states have their values by then
  Line line{};         // the moves that have been made by then
  Move answer = 0;     // to a question about a move
};

// `chosen` has the learner's moves so far. Since several may be best, they decide how the game
// goes.
std::vector<Question> quizOn(const SolvedGame& game, std::span<const Move> chosen);

}  // namespace ptw::dp

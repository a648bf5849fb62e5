// The recurrence run as a recursive function, and the CallTree of the calls that it makes.
#pragma once

#include <ptw/dp/solved_game.hpp>

namespace ptw::dp {

inline constexpr std::size_t maxCalls = 4096;

// With a memo, a call on a state that is already known returns at once.
enum class Memo : std::uint8_t { Off, On };

struct Call {
  StateId state = 0;
  Move move = 0;  // the one that led here from the parent
  std::size_t depth = 0;
  std::size_t parent = 0;      // the root is its own parent
  std::size_t original = 0;    // the first call on the same state
  std::size_t occurrence = 1;  // this is the first, second… call on it
  std::size_t enteredAt = 0;
  std::size_t returnedAt = 0;  // the same step as enteredAt, unless it tries moves
  Score value = 0;

  [[nodiscard]] Player mover() const { return toMoveAfter(depth); }
};

struct CallStep {
  // A call that has to try moves starts. One returns: from the memo, a base case, or its moves.
  enum class Kind : std::uint8_t { Call, Hit, Base, Fill };

  Kind kind = Kind::Call;
  std::size_t call = 0;
  std::size_t callsSoFar = 0;
  std::size_t repeatsSoFar = 0;
};

struct CallTree {
  std::vector<Call> calls;  // in the order in which they are made
  std::vector<CallStep> steps;
};

// It reads nothing from the game's table. It refuses a tree of more than maxCalls calls.
Result<CallTree> recurse(const SolvedGame& game, Memo memo);

}  // namespace ptw::dp

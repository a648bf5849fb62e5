// The recurrence run as a recursive function, and the tree of the calls that it makes.
#pragma once

#include <ptw/cell.hpp>
#include <ptw/dp/call_tree.hpp>
#include <ptw/player.hpp>
#include <ptw/row.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace ptw {

using dp::Memo;

// Taking one end as classic minimax writes it, with every value as the first player sees it.
struct MinimaxOption {
  Score gain = 0;
  Score rest = 0;
  Score total = 0;
};

struct Call {
  Cell cell;
  std::size_t depth = 0;
  std::size_t parent = 0;      // the root is its own parent
  std::size_t original = 0;    // the first call on the same interval
  std::size_t occurrence = 1;  // this is the first, second… call on it
  std::size_t enteredAt = 0;
  std::size_t returnedAt = 0;  // the same step as enteredAt, unless it makes calls

  [[nodiscard]] Player mover() const { return toMoveAfter(depth); }
  [[nodiscard]] Score firstLead() const { return forFirst(mover(), cell.lead); }
  // A single number leaves none.
  [[nodiscard]] std::optional<MinimaxOption> minimax(End end) const;
};

struct CallStep {
  // A call that has to make two more starts; one is answered from the memo; one is worked out.
  enum class Kind : std::uint8_t { Call, Hit, Return };

  Kind kind = Kind::Call;
  std::size_t call = 0;
  std::size_t callsSoFar = 0;
  std::size_t repeatsSoFar = 0;
};

struct CallTree {
  std::vector<Call> calls;  // in the order in which they are made
  std::vector<CallStep> steps;

  [[nodiscard]] Score lead() const { return calls.front().cell.lead; }
};

// The row must be within the method's limit (see method.hpp), which also bounds the stack.
CallTree recurse(const Row& row, Memo memo);

}  // namespace ptw

// The O(n) method of Tomasz Idziaszek ("An optimal algorithm for calculating the profit in the
// coins in a row game").
//
// When three neighbours form a peak, x <= m >= y, whoever takes x loses m to the opponent and then
// takes y. So the three act as one Block worth x - m + y. With no peak left, the blocks fall and
// then rise: on such a valley, taking the larger end is best.
#pragma once

#include <ptw/coins/interval.hpp>
#include <ptw/coins/method.hpp>
#include <ptw/dp/solved_game.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace ptw {

struct Block {
  Interval interval;  // of odd length, so taking a whole block passes the turn as one number would
  Score value = 0;
};

Score linearLead(std::span<const Score> numbers);

// The end taken at each move of a best game.
dp::Line linearLine(const Row& row);

struct LinearStep {
  enum class Kind : std::uint8_t { Push, Fuse, Take };

  Kind kind = Kind::Push;
  Block block;                    // the one pushed, made or taken
  std::size_t slot = 0;           // its place in the stack, from the bottom
  End end = End::Left;            // Take: from which end
  Player player = Player::First;  // Take: by whom
  Score firstLead = 0;            // Take: the first player's lead afterwards
};

// The stack at any step follows from the steps before it: each Push and Fuse fills its slot and
// ends the stack there.
std::vector<LinearStep> linearSteps(const Row& row);

// Counts the steps and the deepest stack.
Cost linearCost(const Row& row);

}  // namespace ptw

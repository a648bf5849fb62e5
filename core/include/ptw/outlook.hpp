// An Outlook is a position of a game, with how that game ends if best play follows.
#pragma once

#include <ptw/game.hpp>
#include <ptw/solve.hpp>

namespace ptw {

struct Outlook {
  Position position;
  Score firstLeadToCome = 0;
  Outcome outcome;
};

inline Outlook outlookAt(const Row& row, const Position& position) {
  const Score toCome = firstLeadToCome(row, position);
  return {position, toCome, outcomeOf(row, position.firstLead() + toCome)};
}

}  // namespace ptw

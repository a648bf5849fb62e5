// An Ending is how a game ends if best play follows.
#pragma once

#include <ptw/dp/position.hpp>
#include <ptw/dp/strategy.hpp>

#include <cstdint>
#include <numeric>

namespace ptw::dp {

enum class Winner : std::uint8_t { Neither, First, Second };

constexpr Winner winnerBy(Score firstLead) {
  if (firstLead == 0) return Winner::Neither;
  return firstLead > 0 ? Winner::First : Winner::Second;
}

// Its three numbers are 0 where only winning counts.
struct Ending {
  Winner winner = Winner::Neither;
  Score difference = 0;
  Score firstScore = 0;
  Score secondScore = 0;
};

// A value tells who wins. Where the scores add up to a stake, it tells them too. Otherwise the game
// is played out for them.
template <Rules R>
Ending endingFrom(Position<R> position, const ValuesOf<R> auto& valueOf) {
  const Score lead = position.finalLead(valueOf);
  if (!R::scored) return {winnerBy(lead)};
  if constexpr (requires(R::State state) { position.rules().stake(state); }) {
    const Score stake = position.state() ? position.rules().stake(*position.state()) : 0;
    const Score sum = position.firstScore() + position.secondScore() + stake;
    return {winnerBy(lead), lead, std::midpoint(sum, lead), std::midpoint(sum, -lead)};
  }
  while (!position.isOver()) position.make(bestMove(position.rules(), *position.state(), valueOf));
  return {winnerBy(lead), lead, position.firstScore(), position.secondScore()};
}

}  // namespace ptw::dp

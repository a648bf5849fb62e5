// A Review holds a game, finished or not, against the values, move by move.
#pragma once

#include <ptw/dp/ending.hpp>
#include <ptw/dp/position.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace ptw::dp {

// A move, with the state before it and the scores after it.
template <typename State>
struct Turn {
  Player player = Player::First;
  State state{};
  Move move = 0;
  Score gain = 0;
  Score cost = 0;  // how far its value falls short of the best move's
  Score firstScore = 0;
  Score secondScore = 0;
};

template <typename State>
struct Review {
  std::vector<Turn<State>> turns;
  std::optional<State> state;  // the one that the game has come to
  bool over = false;
  Player toMove = Player::First;
  Ending ending;
  // The last move, counted from 0, that changed who wins with best play. A tie is a third result.
  std::optional<std::size_t> turningMove;
};

// The line is cut off at its first move that is not allowed.
template <Rules R, typename State = R::State>
Review<State> review(const R& rules, std::span<const Move> line, const ValuesOf<R> auto& valueOf) {
  Review<State> result;
  Position position(rules);
  Score lead = position.finalLead(valueOf);
  for (const Move move : line) {
    if (!position.allows(move)) break;
    const Position before = position;
    const Score gain = position.make(move);
    const Score leadBefore = std::exchange(lead, position.finalLead(valueOf));
    if (winnerBy(lead) != winnerBy(leadBefore)) result.turningMove = before.turn();
    result.turns.push_back({before.toMove(), *before.state(), move, gain,
                            forFirst(before.toMove(), leadBefore - lead), position.firstScore(),
                            position.secondScore()});
  }
  result.state = position.state();
  result.over = position.isOver();
  result.toMove = position.toMove();
  result.ending = endingFrom(position, valueOf);
  return result;
}

}  // namespace ptw::dp

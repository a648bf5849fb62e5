// Who wins a game, and by how much. Every game's header includes this one.
#pragma once

#include <ptw/dp/ending.hpp>
#include <ptw/dp/game.hpp>

namespace ptw::dp {

// Its three numbers are 0 where only winning counts.
struct Outcome {
  Answer answer;
  bool firstWins = false;
  Score difference = 0;
  Score firstScore = 0;
  Score secondScore = 0;
};

// A game that can do without its table, or that counts a tie as a win, has a `solve()` of its own.
template <Game G>
Result<Outcome> solve(const G& game) {
  if constexpr (requires { game.solve(); }) {
    return game.solve();
  } else {
    const auto table = G::Table::fill(game);
    if (!table) return table.error();
    const Ending ending = endingFrom(Position(game), *table);
    return Outcome{G::answer(ending), ending.winner == Winner::First, ending.difference,
                   ending.firstScore, ending.secondScore};
  }
}

}  // namespace ptw::dp

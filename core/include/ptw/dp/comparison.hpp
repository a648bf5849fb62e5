// A Comparison sets the game of two strategies beside the best game.
#pragma once

#include <ptw/dp/game_type.hpp>
#include <ptw/dp/review.hpp>
#include <ptw/dp/strategy.hpp>

namespace ptw::dp {

struct Comparison {
  Review played;
  Review best;
  // The first turn, counted from 0, in which the two games differ.
  std::optional<std::size_t> parting;
};

// The strategies take over once the moves of `opening` are made.
Result<Comparison> compare(const SolvedGame& game, const Pairing& pairing,
                           std::span<const Move> opening);

// A small input on which the pairing ends otherwise than best play, and neither game is a tie. It
// is empty if none was found.
Input inputWhereEndingsDiffer(const GameType& type, const Pairing& pairing);

}  // namespace ptw::dp

// A Comparison sets the game of two strategies beside the best game.
#pragma once

#include <ptw/review.hpp>
#include <ptw/strategy.hpp>

#include <cstddef>
#include <optional>
#include <span>

namespace ptw {

// The plan of the player who follows Strategy::Parity.
struct ParitySeat {
  Player player = Player::First;
  ParityPlan plan;
};

struct Comparison {
  Review played;
  Review best;
  Player winner = Player::First;  // of the game that the strategies played
  // The first turn, counted from 0, in which the two games take different ends.
  std::optional<std::size_t> parting;
  std::optional<ParitySeat> parity;
  // A row that shows how the strategies fall short, if they can and this row does not show it.
  std::optional<Row> clearerRow;
};

// The strategies take over once the ends of `opening` are gone.
Result<Comparison> compare(const Row& row, const Pairing& pairing,
                           std::span<const End> opening = {});

// A short row with an odd total, on which the pairing ends with other scores than best play.
std::optional<Row> rowWhereScoresDiffer(const Pairing& pairing);

// Whether two greedy players end with another winner than best play has.
bool greedyMisleads(const Row& row);

}  // namespace ptw

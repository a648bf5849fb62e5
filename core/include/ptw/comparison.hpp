// A Comparison sets the game of two strategies beside the best game.
#pragma once

#include <ptw/review.hpp>
#include <ptw/strategy.hpp>

#include <cstddef>
#include <optional>

namespace ptw {

// The first move at which the two games take different ends.
struct Parting {
  std::size_t turn = 0;  // counted from 0
  Cell cell;
};

// The plan of the player who follows Strategy::Parity.
struct ParitySeat {
  Player player = Player::First;
  ParityPlan plan;
};

struct Comparison {
  Review played;
  Review best;
  Player winner = Player::First;  // of the game that the strategies played
  std::optional<Parting> parting;
  std::optional<ParitySeat> parity;
  // A row that shows how the strategies fall short, if they can and this row does not show it.
  std::optional<Row> clearerRow;
};

Result<Comparison> compare(const Row& row, const Pairing& pairing);

// A short row with an odd total, on which the pairing ends with other scores than best play.
std::optional<Row> rowWhereScoresDiffer(const Pairing& pairing);

// Whether two greedy players end with another winner than best play has.
bool greedyMisleads(const Row& row);

}  // namespace ptw

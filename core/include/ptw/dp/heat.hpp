// The colours of a table that is too large to be read cell by cell.
#pragma once

#include <ptw/dp/solved_game.hpp>

namespace ptw::dp {

enum class Heat : std::uint8_t {
  // The value, as a share of the table's magnitude. It counts for the first player if the state
  // tells who moves. In such a game the mover's own lead may change its sign from each cell to the
  // next,
  // which from afar is only noise.
  Lead,
  // Coldest if the first move is better than the last, hottest if it is worse, and between for a
  // tie.
  BetterEnd,
};

// A heat goes from 1 to 255.
inline constexpr int neutralHeat = 128;

std::vector<std::uint8_t> heatOf(const SolvedGame& game, Heat heat,
                                 std::span<const StateId> states);

}  // namespace ptw::dp

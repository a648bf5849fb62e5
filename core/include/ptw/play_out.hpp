// A PlayOut is an option played to its end, and told as what each of the two players collects. It
// shows why the recurrence subtracts: the cell of the rest is the opponent's haul less our own.
#pragma once

#include <ptw/cell.hpp>
#include <ptw/row.hpp>
#include <ptw/table.hpp>

#include <cstddef>
#include <vector>

namespace ptw {

// What one player collects from the rest, with best play.
struct Haul {
  Score total = 0;
  // The places of its numbers, in the order in which they are taken.
  std::vector<std::size_t> places;
};

struct PlayOut {
  // A longer rest gets only its totals, which can be had without playing it.
  static constexpr std::size_t longestListed = 12;

  Haul own;
  Haul opponent;
  Score ownScore = 0;  // our haul, and the number that the option takes
};

PlayOut playOut(const Table& table, const Option& option);

}  // namespace ptw

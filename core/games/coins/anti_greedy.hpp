// Anti-greedy: best play for one player, against an opponent who is known to be greedy.
#pragma once

#include <ptw/game.hpp>

#include <cstddef>
#include <vector>

namespace ptw {

// The table, with greedy's choice on every other diagonal. Like Table it keeps only some of them.
class AntiGreedy {
 public:
  // The row must outlive it.
  AntiGreedy(const Row& row, Player player);

  // For an interval that the player faces.
  [[nodiscard]] End endToTake(Interval remaining) const;

 private:
  // The leads on the intervals of one length that lie within another, from left to right. They are
  // worked out from the kept diagonal at `kept`.
  [[nodiscard]] std::vector<double> leadsWithin(Interval within, std::size_t length,
                                                std::size_t kept) const;

  const Row* row_;
  Player player_;
  std::vector<double> numbers_;
  std::vector<std::vector<double>> kept_;
};

}  // namespace ptw

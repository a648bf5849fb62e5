// Lanes hold a row in the form that the inner loop of every method wants.
#pragma once

#include <ptw/dp/diagonals.hpp>
#include <ptw/row.hpp>

#include <cstdint>
#include <vector>

namespace ptw {

// The leads on the single numbers.
dp::Diagonal singlesOf(const Row& row);

class Lanes {
 public:
  explicit Lanes(const Row& row);

  // As dp::Diagonals::Lengthen.
  void lengthen(dp::Diagonal& leads, std::size_t first, std::size_t from, std::size_t to) const;
  // The same, but the opponent of `player` always takes the larger end, or the left of two equal
  // ones.
  void lengthenAgainstGreedy(Player player, dp::Diagonal& leads, std::size_t first,
                             std::size_t from, std::size_t to) const;

 private:
  std::vector<double> wide_;
  // Narrow lanes go twice as fast. They are empty unless the row's sums fit them.
  std::vector<std::int32_t> narrow_;
};

}  // namespace ptw

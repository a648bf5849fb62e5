#include "fit.hpp"

#include <algorithm>
#include <array>

namespace ptw::checking {

Fit::Fit(const RightTable& right, const LaidTable& laid, Meaning meaning)
    : laid_(&laid), meaning_(meaning), skipped_(laid.values.size()) {
  const std::size_t size = laid.values.size();
  std::vector<Tally> diagonals(size);
  everyInterval(size, [&](Interval cell) {
    Tally& tally = diagonals[cell.j - cell.i];
    const auto [found, expected] = right.compare(laid, meaning, cell);
    const bool blank = laid.isBlank(cell);
    tally.allBlank &= blank;
    if (found == expected) {
      ++tally.right;
      rightPastDiagonal_ += cell.i < cell.j && !blank ? 1U : 0U;
    } else {
      ++(blank ? tally.blank : tally.wrong);
    }
    return true;
  });

  const auto opponentMoves = [&](std::size_t gap) { return (size - gap) % 2 == 0; };
  bool looksTwoAhead = true;
  std::array<std::size_t, 2> differingByTurn{};
  for (std::size_t gap = 0; gap < size; ++gap) {
    if (opponentMoves(gap)) looksTwoAhead &= diagonals[gap].allBlank;
  }
  for (std::size_t gap = 0; gap < size; ++gap) {
    const Tally& tally = diagonals[gap];
    const bool isBase = gap == 0 || (gap == 1 && diagonals[0].allBlank);
    skipped_[gap] = gap + 1 < size && tally.allBlank && tally.blank > 0 &&
                    (isBase || (looksTwoAhead && opponentMoves(gap)));
    if (skipped_[gap]) continue;
    all_.right += tally.right;
    all_.blank += tally.blank;
    all_.wrong += tally.wrong;
    differingByTurn.at(gap % 2) += tally.wrong + tally.blank;
  }
  hasAnswer_ = diagonals.back().right == 1;

  const auto isSound = [&](std::size_t gap) { return diagonals[gap].right == size - gap; };
  const std::size_t differing = all_.wrong + all_.blank;
  // A bug spreads to longer intervals. What differs on one player's turns only is a convention.
  const bool otherConvention = differing > 1 && std::ranges::min(differingByTurn) == 0;
  const bool startsRight = size > 3 && isSound(0) && isSound(1);
  near_ = rightPastDiagonal_ > 0 && !otherConvention && (all_.right > differing || startsRight);
}

}  // namespace ptw::checking

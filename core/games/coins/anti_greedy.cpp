#include "anti_greedy.hpp"

#include "lengthen.hpp"

#include <algorithm>

namespace ptw {
namespace {

constexpr std::size_t stride = 64;

}  // namespace

AntiGreedy::AntiGreedy(const Row& row, Player player)
    : row_(&row), player_(player), numbers_(row.size() + slack), kept_(row.size() / stride + 1) {
  for (std::size_t i = 0; i < row.size(); ++i) numbers_[i] = static_cast<double>(row[i]);
  // The first diagonal is that of the empty intervals, on which nobody leads.
  kept_[0] = std::vector<double>(row.size() + 1);
  for (std::size_t at = 1; at < kept_.size(); ++at) {
    kept_[at] = leadsWithin(row.whole(), at * stride, at - 1);
  }
}

End AntiGreedy::endToTake(Interval remaining) const {
  const std::size_t length = remaining.length() - 1;
  const std::vector<double> rests = leadsWithin(remaining, length, length / stride);
  return bestEnd(workOut(*row_, remaining, [&](Interval rest) {
    return static_cast<Score>(rests[rest.i - remaining.i]);
  }));
}

std::vector<double> AntiGreedy::leadsWithin(Interval within, std::size_t length,
                                            std::size_t kept) const {
  std::size_t from = kept * stride;
  std::size_t count = within.length() + 1 - from;
  std::vector<double> leads(count + slack);
  std::copy_n(&kept_[kept][within.i], count, leads.begin());
  const double* const numbers = &numbers_[within.i];
  for (; from < length; ++from, --count) {
    if (toMoveAfter(row_->size() - from - 1) == player_) {
      lengthen(leads.data(), count, numbers, from, from + 1);
    } else {
      lengthenGreedily(leads.data(), count, numbers, from);
    }
  }
  return leads;
}

}  // namespace ptw

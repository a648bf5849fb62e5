#include <ptw/dp/diagonals.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ptw::dp {

// The stride is odd, so that states of both odd and even length are among those kept.
Diagonals::Diagonals(Diagonal singles, Lengthen lengthen)
    : Triangle(std::ssize(singles)),
      lengthen_(std::move(lengthen)),
      stride_((singles.size() / 160) | 1U) {
  kept_.push_back(std::move(singles));
}

void Diagonals::fillTo(double share) const {
  // The states that remain make a smaller triangle.
  const double narrowest = std::sqrt(1 - share) * static_cast<double>(rowLength());
  while (kept_.back().size() > stride_ && static_cast<double>(kept_.back().size()) > narrowest) {
    const std::size_t length = (kept_.size() - 1) * stride_ + 1;
    Diagonal next = kept_.back();
    lengthen_(next, 0, length, length + stride_);
    kept_.push_back(std::move(next));
  }
}

Diagonal Diagonals::read(std::size_t length, std::size_t first, std::size_t last) const {
  fillTo(1);
  const std::size_t missing = (length - 1) % stride_;
  const auto nearest =
      std::span(kept_[(length - 1) / stride_]).subspan(first, last - first + 1 + missing);
  Diagonal values(nearest.begin(), nearest.end());
  if (missing > 0) lengthen_(values, first, length - missing, length);
  return values;
}

Score Diagonals::operator()(Ends ends) const {
  return static_cast<Score>(read(toIndex(ends.length()), toIndex(ends.i), toIndex(ends.i)).front());
}

std::vector<Score> Diagonals::values(std::span<const StateId> states) const {
  struct Wanted {
    std::size_t at;
    std::size_t i;
  };
  std::vector<std::vector<Wanted>> byLength(toIndex(rowLength()) + 1);
  for (std::size_t at = 0; at < states.size(); ++at) {
    const Ends ends = stateAt(states[at]);
    byLength[toIndex(ends.length())].push_back({at, toIndex(ends.i)});
  }
  std::vector<Score> found(states.size());
  for (std::size_t length = 1; length < byLength.size(); ++length) {
    if (byLength[length].empty()) continue;
    const auto [first, last] = std::ranges::minmax(byLength[length], {}, &Wanted::i);
    const Diagonal diagonal = read(length, first.i, last.i);
    for (const auto [at, i] : byLength[length])
      found[at] = static_cast<Score>(diagonal[i - first.i]);
  }
  return found;
}

Score Diagonals::magnitude() const {
  fillTo(1);
  double largest = 0;
  for (const Diagonal& diagonal : kept_) {
    for (const double value : diagonal) largest = std::max(largest, std::abs(value));
  }
  return static_cast<Score>(largest);
}

}  // namespace ptw::dp

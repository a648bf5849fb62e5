#include <ptw/stone_game_vii.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <span>

namespace ptw {
namespace {

// Turns, in place, the values of neighbouring states of one length into those of the states that
// are a stone longer, which are one fewer. `before` starts where the first of them does.
void lengthen(std::span<double> values, const double* before, std::size_t length) {
  const auto leaving = [&](std::size_t i) { return before[i + length] - before[i] - values[i]; };
  for (std::size_t i = 0; i + 1 < values.size(); ++i) {
    values[i] = std::max(leaving(i), leaving(i + 1));
  }
}

// No move gains more than the sum of the stones' absolute values, and the last gains nothing.
bool staysExact(const dp::Sums& stones) {
  Score mostGain = 0;
  for (Score i = 0; i < stones.size(); ++i) mostGain += std::abs(stones.between(i, i + 1));
  const Score gainsEach = stones.size() / 2;
  return gainsEach == 0 || mostGain <= maxMagnitude / gainsEach;
}

}  // namespace

StoneGameVII::Table::Table(const dp::Sums& stones) : Triangle(stones.size()) {
  for (Score i = 0; i <= stones.size(); ++i) {
    before_.push_back(static_cast<double>(stones.between(0, i)));
  }
  std::vector<double> diagonal(dp::toIndex(stones.size()));
  for (std::size_t length = 1; !diagonal.empty(); ++length, diagonal.pop_back()) {
    if (length % stride == 1) kept_.push_back(diagonal);
    lengthen(diagonal, before_.data(), length);
  }
}

Result<StoneGameVII::Table> StoneGameVII::Table::fill(const StoneGameVII& game) {
  if (!staysExact(game.stones_)) return fields[0].refuse(ErrorCode::ScoresTooLarge);
  return Table(game.stones_);
}

Score StoneGameVII::Table::operator()(State state) const {
  const std::size_t i = dp::toIndex(state.i);
  const std::size_t nearest = dp::toIndex(state.j - state.i) / stride;
  std::size_t count = dp::toIndex(state.j - state.i) % stride + 1;
  std::array<double, stride> values{};
  std::copy_n(&kept_[nearest][i], count, values.begin());
  for (std::size_t length = nearest * stride + 1; count > 1; ++length, --count) {
    lengthen({values.data(), count}, &before_[i], length);
  }
  return static_cast<Score>(values.front());
}

Score StoneGameVII::Table::magnitude() const {
  double largest = 0;
  std::vector<double> diagonal = kept_.front();
  for (std::size_t length = 1; !diagonal.empty(); ++length, diagonal.pop_back()) {
    for (const double value : diagonal) largest = std::max(largest, std::abs(value));
    lengthen(diagonal, before_.data(), length);
  }
  return static_cast<Score>(largest);
}

}  // namespace ptw

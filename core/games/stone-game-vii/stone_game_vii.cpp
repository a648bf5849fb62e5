#include <ptw/stone_game_vii.hpp>

#include <algorithm>
#include <cstdlib>

namespace ptw {
namespace {

// No move gains more than the sum of the stones' absolute values, and the last gains nothing.
bool staysExact(const dp::Sums& stones) {
  Score mostGain = 0;
  for (Score i = 0; i < stones.size(); ++i) mostGain += std::abs(stones.between(i, i + 1));
  const Score gainsEach = stones.size() / 2;
  return gainsEach == 0 || mostGain <= maxMagnitude / gainsEach;
}

}  // namespace

Result<StoneGameVII::Table> StoneGameVII::Table::fill(const StoneGameVII& game) {
  if (!staysExact(game.stones_)) return fields[0].refuse(ErrorCode::ScoresTooLarge);
  std::vector<double> sums;  // of the stones before each index
  for (Score i = 0; i <= game.stones_.size(); ++i) {
    sums.push_back(static_cast<double>(game.stones_.between(0, i)));
  }
  const auto lengthen = [sums](dp::Diagonal& values, std::size_t first, std::size_t from,
                               std::size_t to) {
    const double* const before = &sums[first];
    for (std::size_t length = from; length < to; ++length, values.pop_back()) {
      const auto leaving = [&](std::size_t i) {
        return before[i + length] - before[i] - values[i];
      };
      for (std::size_t i = 0; i + 1 < values.size(); ++i)
        values[i] = std::max(leaving(i), leaving(i + 1));
    }
  };
  return Table(dp::Diagonal(sums.size() - 1), lengthen);
}

}  // namespace ptw

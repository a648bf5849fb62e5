// No cell of a diagonal depends on another, so a vector of them is worked out at once. Memory is
// what limits that, so each vector goes through several diagonals between its load and its store.
#include <ptw/coins/lanes.hpp>

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>

namespace ptw {
namespace {

// The loops work on whole vectors, so each array needs this many zeros to spare at its end.
constexpr std::size_t slack = 8;

#ifdef __GNUC__
using Integers [[gnu::vector_size(16)]] = std::int32_t;
using Doubles [[gnu::vector_size(16)]] = double;

// Each lane's right neighbour.
Integers shifted(Integers own, Integers next) { return Integers{own[1], own[2], own[3], next[0]}; }
Doubles shifted(Doubles own, Doubles next) { return Doubles{own[1], next[0]}; }
#else
using Integers = std::int32_t;
using Doubles = double;

auto shifted(auto /*own*/, auto next) { return next; }
#endif

template <typename Vector>
Vector load(const void* from) {
  Vector vector;
  std::memcpy(&vector, from, sizeof vector);
  return vector;
}

// From right to left, since a cell reads its right neighbour on the diagonal before. Lanes past the
// last interval hold sums of distinct numbers too, so they cannot overflow; nothing reads them.
template <typename Vector, std::size_t Depth, typename Lane>
void sweep(Lane* leads, std::size_t count, const Lane* numbers, std::size_t length) {
  constexpr std::size_t width = sizeof(Vector) / sizeof(Lane);
  std::array<Vector, Depth> toTheRight{};
  for (std::size_t end = (count + width - 1) / width; end > 0; --end) {
    const std::size_t i = (end - 1) * width;
    const auto left = load<Vector>(numbers + i);
    const Lane* const right = numbers + i + length;
    auto lead = load<Vector>(leads + i);
    for (std::size_t deeper = 0; deeper < Depth; ++deeper) {
      const Vector takeLeft = left - shifted(lead, toTheRight[deeper]);
      const Vector takeRight = load<Vector>(right + deeper) - lead;
      toTheRight[deeper] = lead;
      lead = takeLeft < takeRight ? takeRight : takeLeft;
    }
    std::memcpy(leads + i, &lead, sizeof lead);
  }
}

template <typename Vector, typename Lane>
void sweeps(Lane* leads, std::size_t count, const Lane* numbers, std::size_t from, std::size_t to) {
  // By measurement: deeper, the processor waits for each result before it can start the next.
  constexpr std::size_t diagonalsAtOnce = sizeof(Lane) == 4 ? 4 : 3;
  for (; from + diagonalsAtOnce <= to; from += diagonalsAtOnce, count -= diagonalsAtOnce) {
    sweep<Vector, diagonalsAtOnce>(leads, count, numbers, from);
  }
  for (; from < to; ++from, --count) sweep<Vector, 1>(leads, count, numbers, from);
}

void sweepGreedily(double* leads, std::size_t count, const double* numbers, std::size_t from) {
  for (std::size_t i = 0; i < count; i += sizeof(Doubles) / sizeof(double)) {
    const auto left = load<Doubles>(numbers + i);
    const auto right = load<Doubles>(numbers + i + from);
    const Doubles takeLeft = left - load<Doubles>(leads + i + 1);
    const Doubles takeRight = right - load<Doubles>(leads + i);
    const Doubles lead = left < right ? takeRight : takeLeft;
    std::memcpy(leads + i, &lead, sizeof lead);
  }
}

template <typename Lane>
std::vector<Lane> padded(const auto& numbers) {
  std::vector<Lane> lanes(numbers.size() + slack);
  std::ranges::transform(numbers, lanes.begin(),
                         [](auto number) { return static_cast<Lane>(number); });
  return lanes;
}

template <typename Vector, typename Lane>
void lengthenIn(dp::Diagonal& leads, const Lane* numbers, std::size_t from, std::size_t to) {
  std::vector<Lane> lanes = padded<Lane>(leads);
  sweeps<Vector>(lanes.data(), leads.size(), numbers, from, to);
  leads.resize(leads.size() - (to - from));
  std::copy_n(lanes.begin(), leads.size(), leads.begin());
}

}  // namespace

dp::Diagonal singlesOf(const Row& row) {
  dp::Diagonal singles = padded<double>(row.numbers());
  singles.resize(row.size());
  return singles;
}

Lanes::Lanes(const Row& row) : wide_(padded<double>(row.numbers())) {
  if (row.magnitude() <= std::numeric_limits<std::int32_t>::max()) {
    narrow_ = padded<std::int32_t>(row.numbers());
  }
}

void Lanes::lengthen(dp::Diagonal& leads, std::size_t first, std::size_t from,
                     std::size_t to) const {
  if (narrow_.empty()) {
    lengthenIn<Doubles>(leads, &wide_[first], from, to);
  } else {
    lengthenIn<Integers>(leads, &narrow_[first], from, to);
  }
}

void Lanes::lengthenAgainstGreedy(Player player, dp::Diagonal& leads, std::size_t first,
                                  std::size_t from, std::size_t to) const {
  const std::size_t rowLength = wide_.size() - slack;
  std::size_t count = leads.size();
  leads.resize(count + slack);
  for (; from < to; ++from, --count) {
    if (toMoveAfter(rowLength - from - 1) == player) {
      sweep<Doubles, 1>(leads.data(), count, &wide_[first], from);
    } else {
      sweepGreedily(leads.data(), count, &wide_[first], from);
    }
  }
  leads.resize(count);
}

}  // namespace ptw

#include <ptw/random.hpp>

#include <limits>
#include <utility>
#include <vector>

namespace ptw {

void Random::skip(std::uint64_t count) { state_ += count * 0x9e3779b97f4a7c15; }

std::uint64_t Random::next() {
  skip(1);
  std::uint64_t bits = state_;
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

Score Random::between(Score low, Score high) {
  const auto count = static_cast<std::uint64_t>(high - low) + 1;
  // Draws past the last whole multiple of `count` would favour the low values.
  const std::uint64_t limit = std::numeric_limits<std::uint64_t>::max() / count * count;
  std::uint64_t draw = next();
  while (draw >= limit) draw = next();
  return low + static_cast<Score>(draw % count);
}

Result<Row> randomRow(Random& random, std::size_t length, Score low, Score high) {
  if (length > maxRowLength) return InputError{ErrorCode::TooLong, {}, maxRowLength};
  std::vector<Score> numbers(length);
  for (Score& number : numbers) number = random.between(low, high);
  return Row::from(std::move(numbers));
}

}  // namespace ptw

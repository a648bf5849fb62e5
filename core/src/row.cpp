#include <ptw/row.hpp>

#include <cstdlib>

namespace ptw {
namespace {

struct RowSums {
  Score sum = 0;
  Score magnitude = 0;
};

Result<RowSums> addUp(std::span<const Score> numbers) {
  if (numbers.empty()) return InputError{ErrorCode::Empty};
  if (numbers.size() > maxRowLength) {
    return InputError{ErrorCode::TooLong, {maxRowLength, maxRowLength + 1}, maxRowLength};
  }

  Score sum = 0;
  Score room = maxMagnitude;
  for (std::size_t index = 0; index < numbers.size(); ++index) {
    const Score number = numbers[index];
    if (number > room || number < -room) return InputError{ErrorCode::TooLarge, {index, index + 1}};
    room -= std::abs(number);
    sum += number;
  }
  return RowSums{sum, maxMagnitude - room};
}

}  // namespace

Result<Row> Row::from(std::vector<Score> numbers) {
  const auto sums = addUp(numbers);
  if (!sums) return sums.error();
  return Row(std::move(numbers), sums->sum, sums->magnitude);
}

std::optional<InputError> Row::check(std::span<const Score> numbers) {
  const auto sums = addUp(numbers);
  return sums ? std::nullopt : std::optional(sums.error());
}

}  // namespace ptw

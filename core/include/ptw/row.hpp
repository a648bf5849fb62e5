// A Row is the numbers a game starts with. Holding one proves that they are within the limits, so
// no sum or difference of them can overflow.
#pragma once

#include <ptw/result.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace ptw {

using Score = std::int64_t;

// The most that a row's absolute values may add up to: every result then fits a double exactly.
inline constexpr Score maxMagnitude = (Score{1} << 53) - 1;
inline constexpr std::size_t maxRowLength = 1'000'000;

class Row {
 public:
  static Result<Row> from(std::vector<Score> numbers);
  // Why the numbers are no row, if they are none.
  static std::optional<InputError> check(std::span<const Score> numbers);

  [[nodiscard]] std::size_t size() const { return numbers_.size(); }
  [[nodiscard]] Score operator[](std::size_t index) const { return numbers_[index]; }
  [[nodiscard]] std::span<const Score> numbers() const { return numbers_; }
  [[nodiscard]] Score sum() const { return sum_; }
  // The sum of the absolute values, which no lead or score exceeds.
  [[nodiscard]] Score magnitude() const { return magnitude_; }

 private:
  Row(std::vector<Score> numbers, Score sum, Score magnitude)
      : numbers_(std::move(numbers)), sum_(sum), magnitude_(magnitude) {}

  std::vector<Score> numbers_;
  Score sum_;
  Score magnitude_;
};

}  // namespace ptw

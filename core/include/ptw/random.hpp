// Rows made from a seed. The standard distributions differ between platforms, so none is used.
#pragma once

#include <ptw/result.hpp>
#include <ptw/row.hpp>

#include <cstddef>
#include <cstdint>

namespace ptw {

// The SplitMix64 generator.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next();

  // Passes over this many calls of next, in constant time.
  void skip(std::uint64_t count);

  // From `low` to `high`, both included, each equally likely.
  Score between(Score low, Score high);

 private:
  std::uint64_t state_;
};

Result<Row> randomRow(Random& random, std::size_t length, Score low, Score high);

}  // namespace ptw

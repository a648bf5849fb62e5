// Rows on demand: the same request gives the same row on every platform.
#pragma once

#include <ptw/result.hpp>
#include <ptw/row.hpp>

#include <cstddef>
#include <cstdint>

namespace ptw {

enum class Property : std::uint8_t {
  Any,
  GreedyLoses,  // the first player wins or ties with best play, but loses when both are greedy
  SecondWins,
  Tie,
  SmallerEnd,           // the only best first move is the smaller end
  GreedyLosesStrictly,  // as GreedyLoses, but best play is no tie
};

struct RowRequest {
  std::size_t length = 0;
  Score low = 0;   // included
  Score high = 0;  // included
  Property property = Property::Any;
  std::uint64_t seed = 0;
};

// A row with a property other than Any has no more numbers than a table takes.
Result<Row> makeRow(const RowRequest& request);

}  // namespace ptw

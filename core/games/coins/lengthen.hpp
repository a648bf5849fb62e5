// The inner loop of every method that fills the table.
#pragma once

#include <cstddef>
#include <cstdint>

namespace ptw {

// The loop works on whole vectors, so both arrays need this many zeros to spare at their end.
inline constexpr std::size_t slack = 8;

// Turns, in place, the leads on `count` neighbouring intervals of length `from` into those on
// intervals of length `to`, which are `to - from` fewer. `numbers` starts where the first does.
//
// Doubles hold every Score exactly and, unlike 64-bit integers, have a vector maximum in
// WebAssembly.
void lengthen(std::int32_t* leads, std::size_t count, const std::int32_t* numbers, std::size_t from,
              std::size_t to);
void lengthen(double* leads, std::size_t count, const double* numbers, std::size_t from,
              std::size_t to);

// The same for one diagonal, on which the mover takes the larger end, or the left of two equal
// ones.
void lengthenGreedily(double* leads, std::size_t count, const double* numbers, std::size_t from);

}  // namespace ptw

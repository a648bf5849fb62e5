// A puzzle is a row that the first player can win against best play, but only by thinking ahead.
// At level k it has k + 3 numbers, and a player who looks no more than k moves ahead loses it. To
// look one move ahead is to be greedy.
#pragma once

#include <ptw/row.hpp>

#include <cstddef>
#include <optional>

namespace ptw {

inline constexpr std::size_t puzzleCount = 8;

// The level goes from 1 to puzzleCount. Each gives the same row on every platform.
Row puzzle(std::size_t level);

// None for a row that is no puzzle.
std::optional<std::size_t> puzzleLevel(const Row& row);

}  // namespace ptw

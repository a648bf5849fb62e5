// The two Players, and a lead as the first of them sees it.
#pragma once

#include <ptw/row.hpp>

#include <cstddef>
#include <cstdint>

namespace ptw {

enum class Player : std::uint8_t { First = 1, Second = 2 };

constexpr Player toMoveAfter(std::size_t moveCount) {
  return moveCount % 2 == 0 ? Player::First : Player::Second;
}

// Classic minimax counts every value this way; the table counts for whoever is to move.
constexpr Score forFirst(Player player, Score lead) {
  return player == Player::First ? lead : -lead;
}

}  // namespace ptw

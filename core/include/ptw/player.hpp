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

constexpr Player opponentOf(Player player) {
  return player == Player::First ? Player::Second : Player::First;
}

// Each move removes one number, so what remains tells how many moves have been made.
constexpr std::size_t movesBefore(Interval remaining, std::size_t rowLength) {
  return rowLength - remaining.length();
}

// A tie counts for the first player.
constexpr Player winnerAt(Score firstLead) {
  return firstLead >= 0 ? Player::First : Player::Second;
}

// Classic minimax counts every value this way; the table counts for whoever is to move.
constexpr Score forFirst(Player player, Score lead) {
  return player == Player::First ? lead : -lead;
}

}  // namespace ptw

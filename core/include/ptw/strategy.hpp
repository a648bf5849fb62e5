// A Strategy picks an end. A Pairing gives one to each player.
#pragma once

#include <ptw/game.hpp>
#include <ptw/result.hpp>
#include <ptw/row.hpp>

#include <cstdint>
#include <optional>
#include <span>

namespace ptw {

enum class Strategy : std::uint8_t {
  Optimal,
  Greedy,
  Random,
  AntiGreedy,  // the best reply to an opponent who is known to be greedy
  Parity,      // only for the player who faces an even count
};

struct Pairing {
  Strategy first = Strategy::Optimal;
  Strategy second = Strategy::Optimal;
  std::uint64_t seed = 0;  // for Random

  [[nodiscard]] Strategy of(Player player) const {
    return player == Player::First ? first : second;
  }
  [[nodiscard]] bool isBest() const { return first == Strategy::Optimal && second == first; }
  [[nodiscard]] bool uses(Strategy strategy) const {
    return first == strategy || second == strategy;
  }
};

// The larger end; the left when they are equal.
inline End greedyEnd(const Row& row, Interval interval) {
  return row[interval.i] >= row[interval.j] ? End::Left : End::Right;
}

// Of an even count, one end is at an even place and the other at an odd one. Whichever is taken,
// the opponent has two ends of the other kind. So the mover can have all places of one kind.
struct ParityPlan {
  Score evenSum = 0;
  Score oddSum = 0;

  [[nodiscard]] bool takesEven() const { return evenSum >= oddSum; }
};

// The player who has an even count of numbers before them on every turn.
inline Player facingEven(const Row& row) { return toMoveAfter(row.size()); }

// For the interval that the player faces on their first move.
ParityPlan parityPlan(const Row& row, Interval faced);

// Why a player cannot follow a strategy on a row, if they cannot.
std::optional<InputError> checkSeat(const Row& row, Player player, Strategy strategy);

// The same for both players.
std::optional<InputError> checkPairing(const Row& row, const Pairing& pairing);

// The whole game. The ends of `opening` are taken first, whatever the strategies would have done.
Result<Game> play(const Row& row, const Pairing& pairing, std::span<const End> opening = {});

// The end that a strategy takes once the ends of `line` are gone. The game must not be over, and
// checkSeat must allow the strategy to the player who is to move.
End reply(const Row& row, Strategy strategy, std::uint64_t seed, std::span<const End> line);

// Who wins when both players are greedy.
Player greedyWinner(const Row& row);

}  // namespace ptw

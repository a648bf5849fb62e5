#include <ptw/strategy.hpp>

#include "anti_greedy.hpp"

#include <ptw/random.hpp>
#include <ptw/solve.hpp>

#include <algorithm>
#include <cstdlib>
#include <optional>

namespace ptw {
namespace {

// One player's strategy, with what it works out once for the whole game.
class Seat {
 public:
  Seat(const Row& row, Player player, Strategy strategy, std::uint64_t seed)
      : row_(&row), strategy_(strategy), coin_(seed) {
    if (strategy == Strategy::Optimal) table_ = *Table::fill(row);
    if (strategy == Strategy::AntiGreedy) antiGreedy_.emplace(row, player);
  }

  // Each call must be for a later turn of the same game.
  End choose(const Game& game) {
    const Interval remaining = *game.last.remaining;
    switch (strategy_) {
      case Strategy::Optimal: return bestEnd(table_->cell(remaining));
      case Strategy::Greedy: return greedyEnd(*row_, remaining);
      case Strategy::Random: return leftIf(headsAt(game.moves.size()) || remaining.length() == 1);
      case Strategy::AntiGreedy: return antiGreedy_->endToTake(remaining);
      case Strategy::Parity: return leftIf((remaining.i % 2 == 0) == planIn(game).takesEven());
    }
    std::abort();
  }

 private:
  static End leftIf(bool condition) { return condition ? End::Left : End::Right; }

  // The coin is tossed for every turn, so that its fall depends on the seed and the turn alone.
  bool headsAt(std::size_t turn) {
    bool heads = false;
    for (; tosses_ <= turn; ++tosses_) heads = coin_.between(0, 1) == 0;
    return heads;
  }

  const ParityPlan& planIn(const Game& game) {
    const std::size_t firstTurn = game.moves.size() % 2;
    if (!plan_) plan_ = parityPlan(*row_, *positionAfter(*row_, game, firstTurn).remaining);
    return *plan_;
  }

  const Row* row_;
  Strategy strategy_;
  Random coin_;
  std::size_t tosses_ = 0;
  std::optional<Table> table_;
  std::optional<AntiGreedy> antiGreedy_;
  std::optional<ParityPlan> plan_;
};

}  // namespace

std::optional<InputError> checkSeat(const Row& row, Player player, Strategy strategy) {
  switch (strategy) {
    case Strategy::Optimal:
    case Strategy::AntiGreedy: return checkLength(row, Method::Table, Purpose::Solve);
    case Strategy::Parity:
      if (player != facingEven(row)) return InputError{ErrorCode::ParityNeedsEven};
      return std::nullopt;
    case Strategy::Greedy:
    case Strategy::Random: return std::nullopt;
  }
  std::abort();
}

// The player who faces an odd count goes first, since no shorter row would mend their refusal.
std::optional<InputError> checkPairing(const Row& row, const Pairing& pairing) {
  for (const Player player : {opponentOf(facingEven(row)), facingEven(row)}) {
    if (const auto error = checkSeat(row, player, pairing.of(player))) return error;
  }
  return std::nullopt;
}

ParityPlan parityPlan(const Row& row, Interval faced) {
  ParityPlan plan;
  for (std::size_t index = faced.i; index <= faced.j; ++index) {
    (index % 2 == 0 ? plan.evenSum : plan.oddSum) += row[index];
  }
  return plan;
}

Result<Game> play(const Row& row, const Pairing& pairing, std::span<const End> opening) {
  if (pairing.isBest() && opening.empty()) return play(row);
  if (const auto error = checkPairing(row, pairing)) return *error;

  Seat first(row, Player::First, pairing.first, pairing.seed);
  Seat second(row, Player::Second, pairing.second, pairing.seed);
  Game game = replay(row, opening.first(std::min(opening.size(), row.size())));
  while (game.last.remaining) {
    game.take(row, (game.last.toMove == Player::First ? first : second).choose(game));
  }
  return game;
}

End reply(const Row& row, Strategy strategy, std::uint64_t seed, std::span<const End> line) {
  const Game game = replay(row, line);
  return Seat(row, game.last.toMove, strategy, seed).choose(game);
}

Player greedyWinner(const Row& row) {
  Position position{row.whole()};
  while (position.remaining) position = after(row, position, greedyEnd(row, *position.remaining));
  return winnerAt(position.firstLead());
}

}  // namespace ptw

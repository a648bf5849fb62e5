#include <ptw/strategy.hpp>

#include "anti_greedy.hpp"

#include <ptw/random.hpp>
#include <ptw/solve.hpp>

#include <optional>

namespace ptw {
namespace {

// One player's strategy, with what it works out once for the whole game.
class Seat {
 public:
  Seat(const Row& row, Player player, Strategy strategy) : row_(&row), strategy_(strategy) {
    if (strategy == Strategy::Optimal) table_ = *Table::fill(row);
    if (strategy == Strategy::AntiGreedy) antiGreedy_.emplace(row, player);
  }

  // Hears of every turn of this player, those of the opening too.
  End choose(Interval remaining, bool heads) {
    if (!plan_) plan_ = parityPlan(*row_, remaining);
    const auto leftIf = [](bool condition) { return condition ? End::Left : End::Right; };
    switch (strategy_) {
      case Strategy::Optimal:
        return bestEnd(table_->cell(remaining));
      case Strategy::Random:
        return leftIf(heads || remaining.length() == 1);
      case Strategy::AntiGreedy:
        return antiGreedy_->endToTake(remaining);
      case Strategy::Parity:
        return leftIf((remaining.i % 2 == 0) == plan_->takesEven());
      case Strategy::Greedy:
        break;
    }
    return greedyEnd(*row_, remaining);
  }

 private:
  const Row* row_;
  Strategy strategy_;
  std::optional<Table> table_;
  std::optional<AntiGreedy> antiGreedy_;
  std::optional<ParityPlan> plan_;
};

}  // namespace

std::optional<InputError> checkPairing(const Row& row, const Pairing& pairing) {
  const Player facingOdd = row.size() % 2 == 1 ? Player::First : Player::Second;
  if (pairing.of(facingOdd) == Strategy::Parity) return InputError{ErrorCode::ParityNeedsEven};
  const bool needsTable = pairing.uses(Strategy::Optimal) || pairing.uses(Strategy::AntiGreedy);
  return needsTable ? checkLength(row, Method::Table, Purpose::Solve) : std::nullopt;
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

  Seat first(row, Player::First, pairing.first);
  Seat second(row, Player::Second, pairing.second);
  Random coin(pairing.seed);
  Game game = replay(row, {});
  for (std::size_t turn = 0; turn < row.size(); ++turn) {
    // The coin is tossed on every turn, so that its fall depends on the seed and the turn alone.
    Seat& seat = game.last.toMove == Player::First ? first : second;
    const End chosen = seat.choose(*game.last.remaining, coin.between(0, 1) == 0);
    game.take(row, turn < opening.size() ? opening[turn] : chosen);
  }
  return game;
}

Player greedyWinner(const Row& row) {
  Position position{row.whole()};
  while (position.remaining) position = after(row, position, greedyEnd(row, *position.remaining));
  return winnerAt(position.firstLead());
}

}  // namespace ptw

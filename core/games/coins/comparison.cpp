#include <ptw/comparison.hpp>

#include <ptw/random.hpp>
#include <ptw/solve.hpp>

namespace ptw {
namespace {

std::optional<std::size_t> partingOf(const Game& one, const Game& other) {
  for (std::size_t turn = 0; turn < one.moves.size(); ++turn) {
    if (one.moves[turn].end != other.moves[turn].end) return turn;
  }
  return std::nullopt;
}

std::optional<ParitySeat> paritySeatIn(const Row& row, const Game& game, const Pairing& pairing) {
  const std::size_t turn = row.size() % 2;
  if (!pairing.uses(Strategy::Parity) || turn == row.size()) return std::nullopt;
  return ParitySeat{facingEven(row), parityPlan(row, game.moves[turn].from)};
}

}  // namespace

Result<Comparison> compare(const Row& row, const Pairing& pairing, std::span<const End> opening) {
  const auto table = Table::fill(row);
  if (!table) return table.error();
  const auto played = play(row, pairing, opening);
  if (!played) return played.error();

  const Game best = bestGame(*table);
  const auto parting = partingOf(*played, best);
  const auto parity = paritySeatIn(row, *played, pairing);
  const bool unclear = !parting || (parity && played->last.firstScore == best.last.firstScore);
  return Comparison{review(*table, *played),
                    review(*table, best),
                    winnerAt(played->last.firstLead()),
                    parting,
                    parity,
                    unclear && opening.empty() ? rowWhereScoresDiffer(pairing) : std::nullopt};
}

std::optional<Row> rowWhereScoresDiffer(const Pairing& pairing) {
  // On fewer than six numbers, parity scores what best play does.
  const std::size_t length = pairing.second == Strategy::Parity ? 7 : 6;
  Random random(0);
  for (int attempt = 0; attempt < 2000; ++attempt) {
    Row row = *randomRow(random, length, 1, 9);
    const auto game = play(row, pairing);
    if (!game) break;
    if (row.sum() % 2 == 1 && game->last.firstScore != solve(row).firstScore) return row;
  }
  return std::nullopt;
}

bool greedyMisleads(const Row& row) { return greedyWinner(row) != winnerAt(solve(row).difference); }

}  // namespace ptw

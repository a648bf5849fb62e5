#include <ptw/coins/puzzle.hpp>

#include <ptw/coins.hpp>
#include <ptw/dp/work_out.hpp>

namespace ptw {
namespace {

// How many more numbers a puzzle has than its level.
constexpr std::size_t unseenNumbers = 3;

// The best option as a player sees it who thinks of so many moves, and of nothing after them.
dp::Option glance(const dp::SolvedGame& game, dp::StateId state, std::size_t moves) {
  std::vector<dp::Option> options;
  for (const dp::Edge& edge : game.moves(state)) {
    const Score rest = moves > 1 && edge.next ? glance(game, *edge.next, moves - 1).value : 0;
    options.push_back({edge, rest, edge.gain - rest});
  }
  return dp::bestOf(options);
}

// Whether a first player who always looks so many moves ahead loses against best play.
bool losesLookingAhead(const dp::SolvedGame& game, std::size_t moves) {
  dp::Position position(game);
  while (!position.isOver()) {
    const bool isFirst = position.toMove() == Player::First;
    position.make(isFirst ? glance(game, *position.state(), moves).move : dp::bestMove(position));
  }
  return game.winnerAt(position.finalLead()) == dp::Winner::Second;
}

}  // namespace

std::optional<std::size_t> puzzleLevel(const Row& row) {
  if (row.size() <= unseenNumbers || row.size() > unseenNumbers + puzzleCount) return std::nullopt;
  const auto game = gameOn(row);
  if (game.value(game.start()) <= 0) return std::nullopt;
  const std::size_t level = row.size() - unseenNumbers;
  for (std::size_t moves = 1; moves <= level; ++moves) {
    if (!losesLookingAhead(game, moves)) return std::nullopt;
  }
  return level;
}

Row puzzle(std::size_t level) {
  Random random(level);
  while (true) {
    Row row = *randomRow(random, level + unseenNumbers, 1, 9);
    if (puzzleLevel(row)) return row;
  }
}

}  // namespace ptw

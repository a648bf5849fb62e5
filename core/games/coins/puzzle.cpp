#include <ptw/puzzle.hpp>

#include <ptw/cell.hpp>
#include <ptw/game.hpp>
#include <ptw/linear.hpp>
#include <ptw/random.hpp>
#include <ptw/table.hpp>

namespace ptw {
namespace {

// How many more numbers a puzzle has than its level.
constexpr std::size_t unseenNumbers = 3;

// The cell as a player sees it who thinks of so many moves, and of nothing after them.
Cell glance(const Row& row, Interval interval, std::size_t moves) {
  return workOut(row, interval,
                 [&](Interval rest) { return moves > 1 ? glance(row, rest, moves - 1).lead : 0; });
}

// Whether a first player who always looks so many moves ahead loses against best play.
bool losesLookingAhead(const Table& table, std::size_t moves) {
  const Row& row = table.row();
  Position position{row.whole()};
  while (const auto remaining = position.remaining) {
    const bool isFirst = position.toMove == Player::First;
    const Cell cell = isFirst ? glance(row, *remaining, moves) : table.cell(*remaining);
    position = after(row, position, bestEnd(cell));
  }
  return winnerAt(position.firstLead()) == Player::Second;
}

}  // namespace

std::optional<std::size_t> puzzleLevel(const Row& row) {
  if (row.size() <= unseenNumbers || row.size() > unseenNumbers + puzzleCount) return std::nullopt;
  if (linearLead(row.numbers()) <= 0) return std::nullopt;
  const std::size_t level = row.size() - unseenNumbers;
  const Table table = *Table::fill(row);
  for (std::size_t moves = 1; moves <= level; ++moves) {
    if (!losesLookingAhead(table, moves)) return std::nullopt;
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

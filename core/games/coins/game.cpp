#include <ptw/game.hpp>

#include <ptw/linear.hpp>

namespace ptw {

Position after(const Row& row, Position position, End end) {
  const Interval from = *position.remaining;
  const bool first = position.toMove == Player::First;
  (first ? position.firstScore : position.secondScore) += row[from.indexAt(end)];
  position.toMove = opponentOf(position.toMove);
  position.remaining = from.length() > 1 ? std::optional(from.without(end)) : std::nullopt;
  return position;
}

void Game::take(const Row& row, End end) {
  moves.push_back({last.toMove, end, *last.remaining});
  last = after(row, last, end);
}

Game replay(const Row& row, std::span<const End> line) {
  Game game{{}, {row.whole()}};
  game.moves.reserve(row.size());
  for (const End end : line) game.take(row, end);
  return game;
}

Position positionAfter(const Row& row, const Game& game, std::size_t moveCount) {
  Position position{row.whole()};
  for (const Move& move : std::span(game.moves).first(moveCount)) {
    position = after(row, position, move.end);
  }
  return position;
}

End bestEnd(const Cell& cell) { return cell.choice ? cell.choice->bestEnd() : End::Left; }

Game bestGame(const Table& table) {
  Game game = replay(table.row(), {});
  while (const auto remaining = game.last.remaining) {
    game.take(table.row(), bestEnd(table.cell(*remaining)));
  }
  return game;
}

Score firstLeadToCome(const Row& row, const Position& position) {
  if (!position.remaining) return 0;
  const auto rest = row.numbers().subspan(position.remaining->i, position.remaining->length());
  return forFirst(position.toMove, linearLead(rest));
}

}  // namespace ptw

#include <ptw/review.hpp>

namespace ptw {

Score costOf(const Cell& cell, End end) {
  return cell.choice ? (cell.lead - cell.choice->taking(end).lead()) / 2 : 0;
}

Review review(const Table& table, const Game& game) {
  Review result{game, outlookAt(table.row(), game.last), std::vector<Mark>(game.moves.size()),
                std::nullopt};
  Position position{table.row().whole()};
  Score finalLead = table.lead(table.row().whole());
  for (std::size_t turn = 0; turn < game.moves.size(); ++turn) {
    const Move& move = game.moves[turn];
    const Score cost = costOf(table.cell(move.from), move.end);
    const Player favourite = winnerAt(finalLead);
    finalLead -= forFirst(move.player, 2 * cost);
    if (winnerAt(finalLead) != favourite) result.turningMove = turn;
    position = after(table.row(), position, move.end);
    result.marks[turn] = {cost, position};
  }
  return result;
}

}  // namespace ptw

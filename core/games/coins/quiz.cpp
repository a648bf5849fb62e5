#include <ptw/quiz.hpp>

#include <ptw/fill_order.hpp>

#include <algorithm>

namespace ptw {

Quiz quizAfter(const Table& table, std::size_t answered, std::span<const End> line) {
  const Row& row = table.row();
  const FillOrder order(row.size());
  Quiz quiz;
  quiz.firstMove = 1 + 2 * (order.size() - row.size());
  quiz.questionCount = quiz.firstMove + row.size() - 1;
  // The diagonal is given as soon as the winner has been predicted.
  if (answered > 0) quiz.filled = row.size() + (std::min(answered, quiz.firstMove) - 1) / 2;

  Game game = replay(row, line);
  if (answered == quiz.questionCount) {
    quiz.question = Question::Summary;
    game.take(row, End::Left);  // the last number is no question
  } else if (answered >= quiz.firstMove) {
    quiz.question = Question::Move;
    quiz.cell = table.cell(*game.last.remaining);
    quiz.answer = costOf(*quiz.cell, End::Left) == 0 ? End::Left : End::Right;
  } else if (answered > 0) {
    quiz.question = answered % 2 == 1 ? Question::Sources : Question::Value;
    quiz.cell = table.cell(order.at(quiz.filled));
  }
  quiz.game = review(table, game);
  return quiz;
}

}  // namespace ptw

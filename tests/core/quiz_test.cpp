#include "support.hpp"

#include <ptw/quiz.hpp>

#include <string>

namespace ptw::test {
namespace {

// Follows the quiz's own answers to its end, and writes each question as a letter and its cell.
std::string questionsOn(const Row& row) {
  const Table table = *Table::fill(row);
  std::string questions;
  std::vector<End> line;
  for (std::size_t answered = 0;; ++answered) {
    const Quiz quiz = quizAfter(table, answered, line);
    if (quiz.question == Question::Summary) {
      REQUIRE(answered == quiz.questionCount);
      REQUIRE(quiz.game.game.last.firstScore == minimaxScore(row.numbers()));
      REQUIRE_FALSE(quiz.game.game.last.remaining);
      return questions;
    }
    questions += std::string_view("WSVM")[static_cast<std::size_t>(quiz.question)];
    if (!quiz.cell) continue;
    questions += std::to_string(quiz.cell->interval.i) + std::to_string(quiz.cell->interval.j);
    if (quiz.question == Question::Move) line.push_back(quiz.answer);
  }
}

}  // namespace

TEST_CASE("a quiz asks for the winner, each cell's sources and value, and each choice") {
  CHECK(questionsOn(rowOf({7})) == "W");
  CHECK(questionsOn(rowOf({1, 2, 3})) == "WS01V01S12V12S02V02M02M01");
}

TEST_CASE("a quiz's own answers make a best game") {
  for (const Row& row : seededRows(8, 5)) REQUIRE(questionsOn(row).starts_with('W'));
}

}  // namespace ptw::test

// Asks questions about a row that fits a table, and marks the answers.
#include "../../values.hpp"

#include <ptw/practice.hpp>
#include <ptw/quiz.hpp>

namespace ptw::js {
namespace {

Table tableOf(const Numbers& numbers) { return *Table::fill(knownRow(numbers)); }

Quiz quiz(const Numbers& numbers, std::size_t answered, const List<End>& line) {
  return quizAfter(tableOf(numbers), answered, line.read());
}

Slip winner(const Numbers& numbers, Player player) { return markWinner(knownRow(numbers), player); }

Slip value(const Numbers& numbers, Interval interval, Score given) {
  return markValue(tableOf(numbers), interval, given);
}

Slip move(const Numbers& numbers, Interval interval, End end) {
  return markMove(tableOf(numbers), interval, end);
}

}  // namespace

EMSCRIPTEN_BINDINGS(practice) {
  using namespace emscripten;

  enum_<Question>("Question")
      .value("winner", Question::Winner)
      .value("sources", Question::Sources)
      .value("value", Question::Value)
      .value("move", Question::Move)
      .value("summary", Question::Summary);
  value_object<Quiz>("Quiz")
      .field("questionCount", &Quiz::questionCount)
      .field("firstMove", &Quiz::firstMove)
      .field("question", &Quiz::question)
      .field("cell", &Quiz::cell)
      .field("answer", &Quiz::answer)
      .field("filled", &Quiz::filled)
      .field("game", &Quiz::game);
  function("quiz(row, answered, line)", &quiz);

  enum_<Slip>("Slip")
      .value("none", Slip::None)
      .value("added", Slip::Added)
      .value("largerEnd", Slip::LargerEnd)
      .value("wrongCell", Slip::WrongCell)
      .value("gaveScore", Slip::GaveScore)
      .value("worseEnd", Slip::WorseEnd)
      .value("flipped", Slip::Flipped)
      .value("otherCells", Slip::OtherCells)
      .value("unknown", Slip::Unknown);
  function("markWinner(row, player)", &winner);
  function("markSources(interval, one, other)", &markSources);
  function("markValue(row, interval, given)", &value);
  function("markMove(row, interval, end)", &move);
}

}  // namespace ptw::js

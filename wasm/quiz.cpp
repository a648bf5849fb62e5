// The questions about a game, and the marking of answers to them.
#include "values.hpp"

#include <ptw/dp/mark.hpp>
#include <ptw/dp/quiz.hpp>

namespace ptw::js {
namespace {

using namespace dp;

List<Question> questionsOn(const SolvedGame& game, const Numbers& chosen) {
  return List(quizOn(game, toScores(chosen)));
}

Float64Array sourcesIn(const SolvedGame& game, StateId state) {
  return Float64Array::of(sourcesOf(game, state));
}

std::optional<Mistake> markPicked(const SolvedGame& game, StateId state, const Numbers& picked) {
  return markSources(game, state, toScores(picked));
}

EMSCRIPTEN_BINDINGS(quiz) {
  using namespace emscripten;

  enum_<Question::Kind>("QuestionKind")
      .value("winner", Question::Kind::Winner)
      .value("sources", Question::Kind::Sources)
      .value("value", Question::Kind::Value)
      .value("move", Question::Kind::BestMove)
      .value("summary", Question::Kind::Summary);
  value_object<Question>("Question")
      .field("kind", &Question::kind)
      .field("state", &Question::state)
      .field("filled", &Question::filled)
      .field("line", &arrayOf<Question, &Question::line>, &readOnly<Question, Float64Array>)
      .field("answer", &Question::answer);
  register_type<List<Question>>("Question[]");
  function("quiz(game, chosen)", &questionsOn);
  function("sourcesOf(game, state)", &sourcesIn);

  enum_<Mistake>("Mistake")
      .value("added", Mistake::Added)
      .value("greedy", Mistake::Greedy)
      .value("worse_option", Mistake::WorseOption)
      .value("only_gain", Mistake::OnlyGain)
      .value("swapped", Mistake::Swapped)
      .value("flipped", Mistake::Flipped)
      .value("gave_lead", Mistake::GaveLead)
      .value("gave_total", Mistake::GaveTotal)
      .value("other_cells", Mistake::OtherCells)
      .value("unknown", Mistake::Unknown)
      .value("missed_win", Mistake::MissedWin)
      .value("no_winning_move", Mistake::NoWinningMove)
      .value("leaves_win", Mistake::LeavesWin);
  register_optional<Mistake>();
  function("markWinner(game, predicted)", &markWinner);
  function("markSources(game, state, picked)", &markPicked);
  function("markValue(game, state, given, cells)", &markValue);
  function("markMove(game, state, move)", &markMove);
}

}  // namespace
}  // namespace ptw::js

// Games between strategies and people, and their reviews.
#include "games.hpp"

#include <ptw/dp/comparison.hpp>

namespace ptw::js {
namespace {

using namespace dp;

js::Answer<PlainRow> lineOf(const SolvedGame& game, const Pairing& pairing, std::size_t mostMoves) {
  const auto played = play(Position(game), pairing, mostMoves);
  if (!played) return played.error();
  return PlainRow(played->line());
}

// The game must go on after the line, and the pairing must have been checked.
Move replyTo(const SolvedGame& game, const Pairing& pairing, const Numbers& line) {
  Position position(game);
  position.follow(toScores(line));
  return (*strategyOf(game, pairing, position.toMove()))(position);
}

Review reviewOf(const SolvedGame& game, const Numbers& line) {
  return review(game, toScores(line));
}

js::Answer<Comparison> comparisonOf(const SolvedGame& game, const Pairing& pairing,
                                    const Numbers& opening) {
  return compare(game, pairing, toScores(opening));
}

List<PlainRow> clearerInput(std::size_t game, const Pairing& pairing) {
  return fromInput(inputWhereEndingsDiffer(games()[game], pairing));
}

// A game may be long, so each fact about its turns crosses as one array.
template <auto Member>
Float64Array column(const Review& review) {
  return Float64Array::of(review.turns, Member);
}

EMSCRIPTEN_BINDINGS(play) {
  using namespace emscripten;

  value_object<Pairing>("Pairing")
      .field("first", &Pairing::first)
      .field("second", &Pairing::second)
      .field("seed", &Pairing::seed);
  enum_<Winner>("Winner")
      .value("neither", Winner::Neither)
      .value("first", Winner::First)
      .value("second", Winner::Second);
  value_object<Ending>("Ending")
      .field("winner", &Ending::winner)
      .field("difference", &Ending::difference)
      .field("firstScore", &Ending::firstScore)
      .field("secondScore", &Ending::secondScore);

  const auto none = &readOnly<Review, Float64Array>;
  value_object<Review>("Review")
      .field("players", &column<&Turn::player>, none)
      .field("states", &column<&Turn::state>, none)
      .field("moves", &column<&Turn::move>, none)
      .field("gains", &column<&Turn::gain>, none)
      .field("costs", &column<&Turn::cost>, none)
      .field("firstScores", &column<&Turn::firstScore>, none)
      .field("secondScores", &column<&Turn::secondScore>, none)
      .field("finalLeads", &column<&Turn::finalLead>, none)
      .field("finalScores", &column<&Turn::finalScore>, none)
      .field("state", &Review::state)
      .field("isOver", &Review::isOver)
      .field("toMove", &Review::toMove)
      .field("ending", &Review::ending)
      .field("turningMove", &Review::turningMove);
  value_object<Comparison>("Comparison")
      .field("played", &Comparison::played)
      .field("best", &Comparison::best)
      .field("parting", &Comparison::parting);
  registerAnswer<Comparison>("ComparisonAnswer");

  function("checkPairing(game, pairing)", &checkPairing);
  function("play(game, pairing, mostMoves)", &lineOf);
  function("reply(game, pairing, line)", &replyTo);
  function("review(game, line)", &reviewOf);
  function("compare(game, pairing, opening)", &comparisonOf);
  function("greedyWinner(game)", &greedyWinner);
  function("clearerInput(game, pairing)", &clearerInput);
}

}  // namespace
}  // namespace ptw::js

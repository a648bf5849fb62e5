// The values that the coins' methods and modes share.
#include "../values.hpp"

#include <ptw/outlook.hpp>
#include <ptw/solve.hpp>

namespace ptw::js {
namespace {

// A game may have a million moves, so each fact about them crosses as one array.
Uint8Array byFirst(const Game& game) {
  return Uint8Array::of(game.moves, [](const Move& move) { return move.player == Player::First; });
}
Uint8Array fromLeft(const Game& game) {
  return Uint8Array::of(game.moves, [](const Move& move) { return move.end == End::Left; });
}
Uint32Array taken(const Game& game) {
  return Uint32Array::of(game.moves, [](const Move& move) { return move.from.indexAt(move.end); });
}
Uint32Array firstIndices(const Game& game) {
  return Uint32Array::of(game.moves, [](const Move& move) { return move.from.i; });
}
Uint32Array lastIndices(const Game& game) {
  return Uint32Array::of(game.moves, [](const Move& move) { return move.from.j; });
}

}  // namespace

EMSCRIPTEN_BINDINGS(cells) {
  using namespace emscripten;

  enum_<End>("End").value("left", End::Left).value("right", End::Right);
  enum_<Best>("Best")
      .value("left", Best::Left)
      .value("right", Best::Right)
      .value("both", Best::Both);
  value_object<Interval>("Interval").field("i", &Interval::i).field("j", &Interval::j);
  register_optional<Interval>();
  value_object<Option>("Option")
      .field("taken", &Option::taken)
      .field("rest", &Option::rest)
      .field("opponentLead", &Option::opponentLead)
      .field("lead", &Option::lead, &readOnly<Option, Score>);
  value_object<Choice>("Choice")
      .field("left", &Choice::left)
      .field("right", &Choice::right)
      .field("best", &Choice::best, &readOnly<Choice, Best>);
  register_optional<Choice>();
  value_object<Cell>("Cell")
      .field("interval", &Cell::interval)
      .field("lead", &Cell::lead)
      .field("choice", &Cell::choice);
  register_optional<Cell>();
}

EMSCRIPTEN_BINDINGS(positions) {
  using namespace emscripten;

  enum_<Strategy>("Strategy")
      .value("optimal", Strategy::Optimal)
      .value("greedy", Strategy::Greedy)
      .value("random", Strategy::Random)
      .value("anti_greedy", Strategy::AntiGreedy)
      .value("parity", Strategy::Parity);
  value_object<Pairing>("Pairing")
      .field("first", &Pairing::first)
      .field("second", &Pairing::second)
      .field("seed", &Pairing::seed);
  value_object<Outcome>("Outcome")
      .field("firstWins", &Outcome::firstWins)
      .field("difference", &Outcome::difference)
      .field("firstScore", &Outcome::firstScore)
      .field("secondScore", &Outcome::secondScore);
  value_object<Position>("Position")
      .field("remaining", &Position::remaining)
      .field("toMove", &Position::toMove)
      .field("firstScore", &Position::firstScore)
      .field("secondScore", &Position::secondScore)
      .field("firstLead", &Position::firstLead, &readOnly<Position, Score>);
  value_object<Outlook>("Outlook")
      .field("position", &Outlook::position)
      .field("firstLeadToCome", &Outlook::firstLeadToCome)
      .field("outcome", &Outlook::outcome);
  value_object<Game>("Game")
      .field("byFirst", &byFirst, &readOnly<Game, Uint8Array>)
      .field("fromLeft", &fromLeft, &readOnly<Game, Uint8Array>)
      .field("index", &taken, &readOnly<Game, Uint32Array>)
      .field("i", &firstIndices, &readOnly<Game, Uint32Array>)
      .field("j", &lastIndices, &readOnly<Game, Uint32Array>)
      .field("last", &Game::last);
}

}  // namespace ptw::js

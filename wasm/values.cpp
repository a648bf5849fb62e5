// The values that every part of the engine uses. An enum's values have the names of the public API,
// with an underscore for each hyphen.
#include "values.hpp"

#include <ptw/outlook.hpp>
#include <ptw/solve.hpp>

#include <algorithm>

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

List<PlainRow> rowsOf(const InputError& error) {
  return List(std::vector<PlainRow>(error.rows.begin(), error.rows.end()));
}

}  // namespace

Result<Row> toRow(const Numbers& numbers) {
  // Casting a double that does not fit is undefined. One just past the limit is refused as well.
  constexpr auto pastLimit = static_cast<double>(maxMagnitude + 1);
  const auto doubles = emscripten::convertJSArrayToNumberVector<double>(numbers);
  std::vector<Score> scores(doubles.size());
  std::ranges::transform(doubles, scores.begin(), [&](double number) {
    return static_cast<Score>(std::clamp(number, -pastLimit, pastLimit));
  });
  return Row::from(std::move(scores));
}

EMSCRIPTEN_BINDINGS(containers) {
  using namespace emscripten;

  register_type<Numbers>("ArrayLike<number>");
  register_type<Float64Array>("Float64Array");
  register_type<Uint32Array>("Uint32Array");
  register_type<Uint8Array>("Uint8Array");
  register_optional<std::size_t>();
  value_object<PlainRow>("Row").field("nums", &PlainRow::nums, &readOnly<PlainRow, Float64Array>);
  register_optional<PlainRow>();
  register_type<List<PlainRow>>("Row[]");
}

EMSCRIPTEN_BINDINGS(errors) {
  using namespace emscripten;

  enum_<ErrorCode>("ErrorCode")
      .value("empty", ErrorCode::Empty)
      .value("too_large", ErrorCode::TooLarge)
      .value("too_long", ErrorCode::TooLong)
      .value("too_long_for_method", ErrorCode::TooLongForMethod)
      .value("text_too_long", ErrorCode::TextTooLong)
      .value("not_a_number", ErrorCode::NotANumber)
      .value("fraction", ErrorCode::Fraction)
      .value("decimal_comma", ErrorCode::DecimalComma)
      .value("missing_value", ErrorCode::MissingValue)
      .value("ambiguous_separator", ErrorCode::AmbiguousSeparator)
      .value("ambiguous_point", ErrorCode::AmbiguousPoint)
      .value("leading_zero", ErrorCode::LeadingZero)
      .value("range", ErrorCode::Range)
      .value("several_rows", ErrorCode::SeveralRows)
      .value("stray_number", ErrorCode::StrayNumber)
      .value("unbalanced", ErrorCode::Unbalanced)
      .value("parity_needs_even", ErrorCode::ParityNeedsEven)
      .value("table_shape", ErrorCode::TableShape)
      .value("empty_range", ErrorCode::EmptyRange)
      .value("impossible_even", ErrorCode::ImpossibleEven)
      .value("impossible_length", ErrorCode::ImpossibleLength)
      .value("impossible_range", ErrorCode::ImpossibleRange)
      .value("not_found", ErrorCode::NotFound)
      .value("wrong_count", ErrorCode::WrongCount)
      .value("table_truncated", ErrorCode::TableTruncated)
      .value("table_rounded", ErrorCode::TableRounded)
      .value("table_of_booleans", ErrorCode::TableOfBooleans)
      .value("table_without_answer", ErrorCode::TableWithoutAnswer)
      .value("several_tables", ErrorCode::SeveralTables)
      .value("table_unknown", ErrorCode::TableUnknown);
  value_object<Span>("Span").field("begin", &Span::begin).field("end", &Span::end);
  value_object<InputError>("InputError")
      .field("code", &InputError::code)
      .field("where", &InputError::where)
      .field("limit", &InputError::limit)
      .field("found", &InputError::found)
      .field("rows", &rowsOf, &readOnly<InputError, List<PlainRow>>)
      .field("inColumns", &InputError::inColumns);
  register_optional<InputError>();
}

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

  enum_<Player>("Player").value("first", Player::First).value("second", Player::Second);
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

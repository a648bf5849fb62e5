// Games between strategies and people, and their reviews. Only `play` takes a row that has not been
// solved before.
#include "../../values.hpp"

#include <ptw/comparison.hpp>
#include <ptw/puzzle.hpp>
#include <ptw/review.hpp>

namespace ptw::js {
namespace {

Answer<Game> playRow(const Numbers& numbers, const Pairing& pairing) {
  const auto row = toRow(numbers);
  return row ? play(*row, pairing) : row.error();
}

std::optional<InputError> checkSeatOn(const Numbers& numbers, Player player, Strategy strategy) {
  return checkSeat(knownRow(numbers), player, strategy);
}

End replyOn(const Numbers& numbers, Strategy strategy, std::uint64_t seed, const List<End>& line) {
  return reply(knownRow(numbers), strategy, seed, line.read());
}

// The row must fit a table.
Review reviewLine(const Numbers& numbers, const List<End>& line) {
  const Row row = knownRow(numbers);
  return review(*Table::fill(row), replay(row, line.read()));
}

Answer<Comparison> compareOn(const Numbers& numbers, const Pairing& pairing,
                             const List<End>& opening) {
  return compare(knownRow(numbers), pairing, opening.read());
}

PlainRow puzzleAt(std::size_t level) { return puzzle(level); }

std::optional<std::size_t> puzzleLevelOf(const Numbers& numbers) {
  return puzzleLevel(knownRow(numbers));
}

bool greedyMisleadsOn(const Numbers& numbers) { return greedyMisleads(knownRow(numbers)); }

Float64Array costs(const Review& review) { return Float64Array::of(review.marks, &Mark::cost); }
Float64Array firstScores(const Review& review) {
  return Float64Array::of(review.marks, [](const Mark& mark) { return mark.after.firstScore; });
}
Float64Array secondScores(const Review& review) {
  return Float64Array::of(review.marks, [](const Mark& mark) { return mark.after.secondScore; });
}

std::optional<PlainRow> clearerRow(const Comparison& comparison) { return comparison.clearerRow; }

bool contains(Interval whole, Interval part) { return whole.contains(part); }

}  // namespace

EMSCRIPTEN_BINDINGS(games) {
  using namespace emscripten;

  register_type<List<End>>("End[]");
  registerAnswer<Game>("GameAnswer");
  function("play(row, pairing)", &playRow);
  function("checkSeat(row, player, strategy)", &checkSeatOn);
  function("reply(row, strategy, seed, line)", &replyOn);
  function("movesBefore(remaining, rowLength)", &movesBefore);
  function("contains(whole, part)", &contains);
  constant("puzzleCount", puzzleCount);
  function("puzzle(level)", &puzzleAt);
  function("puzzleLevel(row)", &puzzleLevelOf);
}

EMSCRIPTEN_BINDINGS(reviews) {
  using namespace emscripten;

  value_object<Review>("Review")
      .field("game", &Review::game)
      .field("now", &Review::now)
      .field("costs", &costs, &readOnly<Review, Float64Array>)
      .field("firstScores", &firstScores, &readOnly<Review, Float64Array>)
      .field("secondScores", &secondScores, &readOnly<Review, Float64Array>)
      .field("turningMove", &Review::turningMove);
  function("review(row, line)", &reviewLine);

  value_object<ParityPlan>("ParityPlan")
      .field("evenSum", &ParityPlan::evenSum)
      .field("oddSum", &ParityPlan::oddSum)
      .field("takesEven", &ParityPlan::takesEven, &readOnly<ParityPlan, bool>);
  value_object<ParitySeat>("ParitySeat")
      .field("player", &ParitySeat::player)
      .field("plan", &ParitySeat::plan);
  register_optional<ParitySeat>();
  value_object<Comparison>("Comparison")
      .field("played", &Comparison::played)
      .field("best", &Comparison::best)
      .field("winner", &Comparison::winner)
      .field("parting", &Comparison::parting)
      .field("parity", &Comparison::parity)
      .field("clearerRow", &clearerRow, &readOnly<Comparison, std::optional<PlainRow>>);
  registerAnswer<Comparison>("ComparisonAnswer");
  function("compare(row, pairing, opening)", &compareOn);
  function("greedyMisleads(row)", &greedyMisleadsOn);
}

}  // namespace ptw::js

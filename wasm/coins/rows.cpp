// Rows of coins on demand, and games on them.
#include "../values.hpp"

#include <ptw/coins/make_row.hpp>
#include <ptw/coins/puzzle.hpp>
#include <ptw/coins/strategies.hpp>
#include <ptw/dp/triangle.hpp>

namespace ptw::js {
namespace {

Answer<PlainRow> rowOnDemand(const RowRequest& request) {
  const auto row = makeRow(request);
  if (!row) return row.error();
  return PlainRow(*row);
}

PlainRow puzzleAt(std::size_t level) { return puzzle(level); }

std::optional<std::size_t> puzzleLevelOf(const Numbers& numbers) {
  return puzzleLevel(knownRow(numbers));
}

// A game may have a million moves, so each fact about them crosses as one array.
struct PlayedRow {
  dp::Line line;
  std::vector<Score> firsts{};  // where what remains before each move starts
  std::vector<Score> lasts{};
  Score firstScore = 0;
  Score secondScore = 0;
};

Answer<PlayedRow> playRow(const Numbers& numbers, const dp::Pairing& pairing) {
  const auto row = toRow(numbers);
  auto line = row ? play(*row, pairing) : row.error();
  if (!line) return line.error();
  PlayedRow played{*std::move(line)};
  dp::Ends ends{0, std::ssize(*row) - 1};
  for (const dp::Move move : played.line) {
    Score& score = played.firsts.size() % 2 == 0 ? played.firstScore : played.secondScore;
    score += (*row)[dp::toIndex(move == dp::Ends::left ? ends.i : ends.j)];
    played.firsts.push_back(ends.i);
    played.lasts.push_back(ends.j);
    ends = ends.without(move).value_or(ends);
  }
  return played;
}

ParityPlan parityPlanOn(const Numbers& numbers, dp::Move firstMove) {
  return parityPlan(knownRow(numbers), firstMove);
}

EMSCRIPTEN_BINDINGS(rows) {
  using namespace emscripten;

  enum_<Property>("Property")
      .value("any", Property::Any)
      .value("greedy_loses", Property::GreedyLoses)
      .value("second_wins", Property::SecondWins)
      .value("tie", Property::Tie)
      .value("smaller_end", Property::SmallerEnd)
      .value("greedy_loses_strictly", Property::GreedyLosesStrictly);
  value_object<RowRequest>("RowRequest")
      .field("length", &RowRequest::length)
      .field("low", &RowRequest::low)
      .field("high", &RowRequest::high)
      .field("property", &RowRequest::property)
      .field("seed", &RowRequest::seed);
  function("makeRow(request)", &rowOnDemand);

  constant("puzzleCount", puzzleCount);
  function("puzzle(level)", &puzzleAt);
  function("puzzleLevel(row)", &puzzleLevelOf);
}

EMSCRIPTEN_BINDINGS(playedRows) {
  using namespace emscripten;

  const auto none = &readOnly<PlayedRow, Float64Array>;
  value_object<PlayedRow>("PlayedRow")
      .field("line", &arrayOf<PlayedRow, &PlayedRow::line>, none)
      .field("firsts", &arrayOf<PlayedRow, &PlayedRow::firsts>, none)
      .field("lasts", &arrayOf<PlayedRow, &PlayedRow::lasts>, none)
      .field("firstScore", &PlayedRow::firstScore)
      .field("secondScore", &PlayedRow::secondScore);
  registerAnswer<PlayedRow>("PlayedRowAnswer");
  function("playRow(row, pairing)", &playRow);

  value_object<ParityPlan>("ParityPlan")
      .field("player", &ParityPlan::player)
      .field("evenSum", &ParityPlan::evenSum)
      .field("oddSum", &ParityPlan::oddSum)
      .field("takesEven", &ParityPlan::takesEven, &readOnly<ParityPlan, bool>);
  function("parityPlan(row, firstMove)", &parityPlanOn);
}

}  // namespace
}  // namespace ptw::js

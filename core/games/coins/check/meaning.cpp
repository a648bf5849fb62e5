#include "meaning.hpp"

#include <ptw/player.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace ptw::checking {

Form formOf(Meaning meaning) {
  using enum Meaning;
  const bool isLead =
      meaning == Lead || meaning == FirstLead || meaning == OpponentLead || meaning == SecondLead;
  return isLead ? Form::Lead : Form::Totals;
}

std::span<const Meaning> meaningsFor(const LaidTable& laid) {
  using enum Meaning;
  static constexpr std::array singles{Lead,         Total,         FirstLead,  FirstTotal,
                                      OpponentLead, OpponentTotal, SecondLead, SecondTotal};
  static constexpr std::array pairs{Totals, SeatTotals, OpponentTotal, SecondTotal};
  const auto all = laid.seconds ? std::span<const Meaning>(pairs) : singles;
  // Of a single number, a cell that was never set would pass for the opponent's total.
  return laid.values.size() > 1 ? all : std::span(all.begin(), std::ranges::find_if(all, isRare));
}

RightTable::RightTable(const Row& row)
    : row_(&row),
      leads_(printedBy(row, Form::Lead, Fault::None)),
      totals_(printedBy(row, Form::Totals, Fault::None)) {}

double RightTable::translate(double value, Meaning meaning, Interval cell) const {
  const bool firstMoves = toMoveAfter(movesBefore(cell, row_->size())) == Player::First;
  const double forOpponent = formOf(meaning) == Form::Lead ? -value : sumOf(cell) - value;
  switch (meaning) {
    case Meaning::Lead:
    case Meaning::Total:
    case Meaning::Totals: return value;
    case Meaning::OpponentLead:
    case Meaning::OpponentTotal: return forOpponent;
    case Meaning::FirstLead:
    case Meaning::FirstTotal:
    case Meaning::SeatTotals: return firstMoves ? value : forOpponent;
    case Meaning::SecondLead:
    case Meaning::SecondTotal: return firstMoves ? forOpponent : value;
  }
  std::abort();
}

std::pair<double, double> RightTable::compare(const LaidTable& laid, Meaning meaning,
                                              Interval cell) const {
  const double expected = translate(in(formOf(meaning))[cell], meaning, cell);
  if (laid.seconds && laid.values[cell] == expected) {
    const double rest = sumOf(cell) - expected;
    if ((*laid.seconds)[cell] != rest) return {(*laid.seconds)[cell], rest};
  }
  return {laid.values[cell], expected};
}

bool RightTable::pairsAddUp(const LaidTable& laid) const {
  return !laid.seconds || everyInterval(laid.values.size(), [&](Interval cell) {
    const double second = (*laid.seconds)[cell];
    const bool isBlank = laid.isBlank(cell) && (std::isnan(second) || second == laid.filler);
    return isBlank || laid.values[cell] + second == sumOf(cell);
  });
}

Square RightTable::forMover(const LaidTable& laid, Meaning meaning) const {
  Square square = laid.values;
  everyInterval(square.size(), [&](Interval cell) {
    const auto [found, expected] = compare(laid, meaning, cell);
    if (!laid.isBlank(cell) || found == expected)
      square[cell] = translate(square[cell], meaning, cell);
    return true;
  });
  return square;
}

}  // namespace ptw::checking

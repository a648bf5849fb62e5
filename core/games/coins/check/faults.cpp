#include "faults.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ptw::checking {
namespace {

double wrapped(double value) { return static_cast<std::int32_t>(static_cast<Score>(value)); }

// Something for each end.
struct Ends {
  double left;
  double right;
};

Ends leadCandidates(Fault fault, Ends taken, Ends rest) {
  if (fault == Fault::Swapped) std::swap(rest.left, rest.right);
  if (fault == Fault::AddsBoth || fault == Fault::AddsLeft) rest.left = -rest.left;
  if (fault == Fault::AddsBoth || fault == Fault::AddsRight) rest.right = -rest.right;
  const double sign = fault == Fault::SubtractsBackwards ? -1 : 1;
  return {sign * (taken.left - rest.left), sign * (taken.right - rest.right)};
}

double choose(Fault fault, Ends taken, Ends candidates) {
  const auto [left, right] = candidates;
  if (fault == Fault::Min) return std::min(left, right);
  if (fault == Fault::GreedyTiesLeft) return taken.left >= taken.right ? left : right;
  if (fault == Fault::GreedyTiesRight) return taken.left > taken.right ? left : right;
  if (fault == Fault::WrapsBeforeMax) return std::max(wrapped(left), wrapped(right));
  if (fault == Fault::WrapsAfterMax) return wrapped(std::max(left, right));
  return std::isnan(right) ? right : std::max(left, right);  // as JavaScript's max passes NaN on
}

// `sum` is that of the cell's numbers.
double workOut(const Row& row, Form form, Fault fault, const Square& dp, Interval cell,
               double sum) {
  const Ends taken{static_cast<double>(row[cell.i]), static_cast<double>(row[cell.j])};
  const Ends rest{dp[cell.without(End::Left)], dp[cell.without(End::Right)]};
  const Ends totals{sum - rest.left, sum - rest.right};
  return choose(fault, taken, form == Form::Lead ? leadCandidates(fault, taken, rest) : totals);
}

}  // namespace

double recurrence(const Row& row, Form form, const Square& dp, Interval cell, double sum) {
  return workOut(row, form, Fault::None, dp, cell, sum);
}

Square runProgram(const Row& row, Form form, Fault fault, Square dp) {
  const auto number = [&](std::size_t index) { return static_cast<double>(row[index]); };
  const bool wraps = fault == Fault::WrapsBeforeMax || fault == Fault::WrapsAfterMax;
  const bool rises = fault == Fault::RisesAfterDiagonal || fault == Fault::RisesWithDiagonal;
  if (fault == Fault::RisesAfterDiagonal) {
    for (std::size_t i = 0; i < row.size(); ++i) dp[{i, i}] = number(i);
  }

  for (std::size_t pass = 0; pass < row.size(); ++pass) {
    const std::size_t i = rises ? pass : row.size() - 1 - pass;
    double sum = number(i);
    if (fault != Fault::WrongDiagonal) dp[{i, i}] = wraps ? wrapped(sum) : sum;
    for (std::size_t j = i + 1; j < row.size(); ++j) {
      sum += number(j);
      if (fault == Fault::StopsShort && j - i + 1 == row.size()) break;
      const double best = workOut(row, form, fault, dp, {i, j}, sum);
      dp[{i, j}] = fault == Fault::KeepsStart ? std::max(best, dp[{i, j}]) : best;
    }
  }
  return dp;
}

}  // namespace ptw::checking

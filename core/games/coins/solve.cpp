#include <ptw/solve.hpp>

#include <ptw/call_tree.hpp>
#include <ptw/linear.hpp>
#include <ptw/rolling.hpp>

#include <cstdlib>

namespace ptw {
namespace {

Score leadBy(Method method, const Row& row) {
  switch (method) {
    case Method::Recursion: return recurse(row, Memo::Off).lead();
    case Method::Memo: return recurse(row, Memo::On).lead();
    case Method::Table: return Table::fill(row)->lead(row.whole());
    case Method::Rolling: return rollingLead(row);
    case Method::Linear: return linearLead(row.numbers());
  }
  std::abort();
}

}  // namespace

Outcome outcomeOf(const Row& row, Score difference) {
  const Score firstScore = (row.sum() + difference) / 2;
  return {winnerAt(difference) == Player::First, difference, firstScore, row.sum() - firstScore};
}

Outcome solve(const Row& row) { return outcomeOf(row, leadBy(Method::Linear, row)); }

Result<Outcome> solve(const Row& row, Method method) {
  if (const auto error = checkLength(row, method, Purpose::Solve)) return *error;
  return outcomeOf(row, leadBy(method, row));
}

Game play(const Row& row) {
  const auto table = Table::fill(row);
  return table ? bestGame(*table) : replay(row, linearLine(row));
}

}  // namespace ptw

#include <ptw/solve.hpp>

#include <ptw/coins.hpp>
#include <ptw/coins/lanes.hpp>
#include <ptw/coins/linear.hpp>
#include <ptw/dp/call_tree.hpp>

#include <cstdlib>

namespace ptw {
namespace {

// The table, one diagonal at a time, in a single array.
Score rollingLead(const Row& row) {
  dp::Diagonal leads = singlesOf(row);
  Lanes(row).lengthen(leads, 0, 1, row.size());
  return static_cast<Score>(leads.front());
}

Score leadBy(Method method, const Row& row) {
  switch (method) {
    case Method::Recursion: return dp::recurse(gameOn(row), dp::Memo::Off)->calls.front().value;
    case Method::Memo: return dp::recurse(gameOn(row), dp::Memo::On)->calls.front().value;
    case Method::Table: return Coins::Table(row)({0, std::ssize(row) - 1});
    case Method::Rolling: return rollingLead(row);
    case Method::Linear: return linearLead(row.numbers());
  }
  std::abort();
}

}  // namespace

dp::Outcome solve(const Row& row) { return *solve(row, Method::Linear); }

Result<dp::Outcome> solve(const Row& row, Method method) {
  if (const auto error = checkLength(row, method, Purpose::Solve)) return *error;
  const Score lead = leadBy(method, row);
  const bool firstWins = Coins::winnerAt(lead) == dp::Winner::First;
  const Score firstScore = (row.sum() + lead) / 2;
  return dp::Outcome{firstWins, firstWins, lead, firstScore, row.sum() - firstScore};
}

}  // namespace ptw

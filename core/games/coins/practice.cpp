#include <ptw/practice.hpp>

#include <ptw/dp/reading.hpp>
#include <ptw/review.hpp>
#include <ptw/solve.hpp>

#include <algorithm>
#include <numeric>

namespace ptw {

Slip markWinner(const Row& row, Player predicted) {
  if (predicted == winnerAt(solve(row).difference)) return Slip::None;
  return predicted == greedyWinner(row) ? Slip::LargerEnd : Slip::Unknown;
}

Slip markSources(Interval interval, Interval one, Interval other) {
  const Interval left = interval.without(End::Left);
  const Interval right = interval.without(End::Right);
  const bool both = (one == left && other == right) || (one == right && other == left);
  return both ? Slip::None : Slip::OtherCells;
}

Slip markValue(const Table& table, Interval interval, Score given) {
  const Choice choice = *table.cell(interval).choice;
  if (given == choice.lead()) return Slip::None;

  const auto& [left, right] = choice;
  const auto numbers = table.row().numbers().subspan(interval.i, interval.length());
  const Score sum = std::accumulate(numbers.begin(), numbers.end(), Score{0});
  const Option& larger = choice.taking(greedyEnd(table.row(), interval));
  const Score addedLeft = left.taken + left.opponentLead;
  const Score addedRight = right.taken + right.opponentLead;
  const Score crossed = std::max(leadAfterTaking(left.taken, right.opponentLead),
                                 leadAfterTaking(right.taken, left.opponentLead));

  const bool isLargerWorse = larger.lead() < choice.lead() && left.taken != right.taken;
  return dp::soleReading<Slip>({
      {Slip::Added, given == addedLeft || given == addedRight},
      {isLargerWorse ? Slip::LargerEnd : Slip::WorseEnd,
       given == std::min(left.lead(), right.lead())},
      // The coin alone, without what follows it. Of two coins, that is the score.
      {isLargerWorse ? Slip::LargerEnd : Slip::Unknown,
       given == larger.taken && interval.length() > 2},
      {Slip::WrongCell, given == crossed},
      {Slip::GaveScore, given == (sum + choice.lead()) / 2},
      {Slip::Flipped, given == -choice.lead()},
  });
}

Slip markMove(const Table& table, Interval interval, End end) {
  const Cell cell = table.cell(interval);
  if (costOf(cell, end) == 0) return Slip::None;
  const bool larger = cell.choice->taking(end).taken > cell.choice->taking(bestEnd(cell)).taken;
  return larger ? Slip::LargerEnd : Slip::WorseEnd;
}

}  // namespace ptw

#include <ptw/coins.hpp>

#include <ptw/diagonal.hpp>
#include <ptw/solve.hpp>

#include <algorithm>
#include <cstdlib>

namespace ptw {

dp::Outcome Coins::solve() const {
  const auto [firstWins, difference, firstScore, secondScore] = ptw::solve(row_);
  return {firstWins, firstWins, difference, firstScore, secondScore};
}

Result<Coins::Table> Coins::Table::fill(const Coins& game) {
  auto leads = ptw::Table::fill(game.row_);
  if (!leads) return leads.error();
  return Table(*std::move(leads));
}

Score Coins::Table::magnitude() const {
  Score largest = 0;
  Diagonal diagonal(leads_.row());
  for (std::size_t length = 1; length <= leads_.row().size(); ++length) {
    diagonal.lengthenTo(length);
    for (std::size_t i = 0; i < diagonal.size(); ++i) {
      largest = std::max(largest, std::abs(diagonal[i]));
    }
  }
  return largest;
}

}  // namespace ptw

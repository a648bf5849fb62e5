#include <ptw/coins.hpp>

#include <ptw/coins/lanes.hpp>
#include <ptw/solve.hpp>

namespace ptw {

dp::Input Coins::sample(Random& random) {
  return sample(random, {std::vector<Score>(dp::toIndex(random.between(5, 7)))});
}

dp::Input Coins::sample(Random& random, const dp::Input& model) {
  std::vector<Score> row(std::max<std::size_t>(model[0].size(), 3));
  for (Score& number : row) number = random.between(1, 9);
  return {row};
}

dp::Outcome Coins::solve() const { return ptw::solve(row_); }

Result<Coins::Table> Coins::Table::fill(const Coins& game) {
  if (game.row_.size() > maxLength) return InputError{ErrorCode::TooLongForMethod, {}, maxLength};
  return Table(game.row_);
}

Coins::Table::Table(const Row& row)
    : Diagonals(singlesOf(row), [lanes = Lanes(row)](dp::Diagonal& leads, auto... where) {
        lanes.lengthen(leads, where...);
      }) {}

}  // namespace ptw

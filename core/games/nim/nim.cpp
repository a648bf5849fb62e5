#include <ptw/nim.hpp>

#include <cstddef>

namespace ptw {
namespace {

// The period is worth knowing for a small pile too, so the search for it goes at least this far.
constexpr Score leastSearched = 1 << 16;

// A pile wins if some move leaves a losing one, so each losing pile marks the piles that lead to
// it. Piles are bits: those of one word are settled one by one, and then mark later words all at
// once.
std::vector<std::uint8_t> winsBelow(Score count, const Nim& game) {
  using Piles = std::uint64_t;
  constexpr std::size_t width = 64;
  Piles shortMoves = 0;
  for (const Score amount : game.moves({width - 1})) shortMoves |= Piles{1} << amount;

  std::vector<std::uint8_t> wins(dp::toIndex(count));
  std::vector<Piles> marked(wins.size() / width + 2);
  for (std::size_t first = 0; first < wins.size(); first += width) {
    Piles& word = marked[first / width];
    for (std::size_t bit = 0; bit < width && first + bit < wins.size(); ++bit) {
      wins[first + bit] = (word >> bit) % 2;
      if (wins[first + bit] == 0) word |= shortMoves << bit;
    }
    const Piles losing = ~word;
    if (losing == 0) continue;
    for (const Score amount : game.moves({count - 1 - static_cast<Score>(first)})) {
      const std::size_t target = first + dp::toIndex(amount);
      marked[target / width] |= losing << (target % width);
      marked[target / width + 1] |= losing >> 1U >> (width - 1 - target % width);
    }
  }
  return wins;
}

// A pile depends only on the `window` of piles below it. So if the last window has occurred before,
// all that follows repeats too. This is the Z-algorithm, run from the last pile down.
std::optional<Nim::Table::Period> findPeriod(std::span<const std::uint8_t> wins, Score window) {
  const auto down = std::views::reverse(wins);
  const auto count = std::ssize(wins);
  std::vector<std::ptrdiff_t> matches(wins.size());  // how many piles agree under each shift
  std::ptrdiff_t furthest = 0;                       // the shift whose match reaches lowest
  for (std::ptrdiff_t shift = 1; shift + window <= count; ++shift) {
    const auto known = furthest + matches[dp::toIndex(furthest)] - shift;
    auto& match = matches[dp::toIndex(shift)];
    if (known > 0) match = std::min(known, matches[dp::toIndex(shift - furthest)]);
    while (shift + match < count && down[match] == down[shift + match]) ++match;
    if (match >= window) return {{count - shift - match, shift}};
    if (match > known) furthest = shift;
  }
  return std::nullopt;
}

}  // namespace

dp::Input Nim::sample(Random& random) {
  return {{random.between(7, 13)}, {1, random.between(2, 3), 2 * random.between(2, 3)}};
}

// Only the pile can differ, so it goes as high as a sheet of paper allows.
dp::Input Nim::sample(Random& random, const dp::Input& model) {
  return {{random.between(7, 24)}, model[1]};
}

Result<Nim::Table> Nim::Table::fill(const Nim& game) {
  const Score enough = std::clamp(game.stones_, leastSearched, mostWorkedOut) + 1;
  Table table(game);
  for (Score count = 64; !table.period_ && std::ssize(table.wins_) < enough; count *= 4) {
    table.wins_ = winsBelow(std::min(count, enough), game);
    table.period_ = findPeriod(table.wins_, game.take_.back());
  }
  if (table.period_ || game.stones_ <= mostWorkedOut) return table;
  return fields[0].refuse(ErrorCode::NoPeriod, {}, mostWorkedOut);
}

std::optional<Score> Nim::Table::indexOf(State state) const {
  if (state.stones < 0 || state.stones > stones_) return std::nullopt;
  return state.stones;
}

std::vector<dp::Fact> Nim::Table::facts() const {
  if (!period_) return {};
  const Score start = period_->start;
  const Score length = period_->length;
  std::vector<Score> losing;
  for (Score pile = start; pile < start + length; ++pile) {
    if ((*this)({pile}) == dp::lost) losing.push_back(pile);
  }
  return {{"period", {start, length}},
          {"losing", losing},
          {"reply", std::vector<Score>(hasReplies_ ? 1 : 0, length)}};
}

}  // namespace ptw

// The table is filled a Word at a time: the 64 sets that differ only in the numbers from 1 to 6. A
// set that has reached the target counts as losing, since the player before has won.
#include <ptw/can_i_win.hpp>

#include <algorithm>
#include <bit>
#include <cstddef>

namespace ptw {
namespace {

using Word = std::uint64_t;

constexpr int numbersInWord = 6;
constexpr Score setsInWord = 1 << numbersInWord;

constexpr Score totalOf(Score mask) {
  Score total = 0;
  for (auto bits = static_cast<Word>(mask); bits != 0; bits &= bits - 1) {
    total += std::countr_zero(bits) + 1;
  }
  return total;
}

// For each k up to `Count`, the word of the sets for which `holds(mask, k)`.
template <std::size_t Count>
constexpr std::array<Word, Count> wordsWhere(auto holds) {
  std::array<Word, Count> words{};
  for (std::size_t k = 0; k < Count; ++k) {
    for (Score mask = 0; mask < setsInWord; ++mask) {
      if (holds(mask, static_cast<Score>(k))) words[k] |= Word{1} << mask;
    }
  }
  return words;
}

constexpr auto lackingBit =
    wordsWhere<numbersInWord>([](Score mask, Score bit) { return (mask >> bit) % 2 == 0; });
constexpr auto reaching = wordsWhere<totalOf(setsInWord - 1) + 2>(
    [](Score mask, Score left) { return totalOf(mask) >= left; });

// `wins` has the sets that win by a number above 6. The sets of a word depend on each other, and
// each round settles those with one more unused number.
Word losingIn(Word wins, Score left, Score max) {
  const Word over = reaching[dp::toIndex(std::min<Score>(left, std::ssize(reaching) - 1))];
  const std::size_t bits = dp::toIndex(std::min<Score>(max, numbersInWord));
  Word losing = over | ~wins;
  for (Word before = ~losing; losing != before;) {
    before = losing;
    Word winning = wins;
    for (std::size_t bit = 0; bit < bits; ++bit)
      winning |= (before >> (1U << bit)) & lackingBit[bit];
    losing = over | ~winning;
  }
  return losing;
}

std::vector<Word> losingSets(Score max, Score target) {
  const std::size_t last = dp::toIndex(((Score{1} << max) - 1) / setsInWord);
  std::vector<Word> losing(last + 1, ~Word{0});
  for (std::size_t word = last + 1; word-- > 0;) {
    const Score left = target - totalOf(static_cast<Score>(word) * setsInWord);
    if (left <= 0) continue;
    Word wins = 0;
    for (std::size_t unused = last & ~word; unused != 0; unused &= unused - 1) {
      wins |= losing[word | (std::size_t{1} << std::countr_zero(unused))];
    }
    losing[word] = losingIn(wins, left, max);
  }
  return losing;
}

}  // namespace

dp::Input CanIWin::sample(Random& random) {
  const Score max = random.between(4, 5);
  return {{max}, {max + random.between(2, 5)}};
}

CanIWin::Table::Table(const CanIWin& game)
    : game_(game), limit_(game.base(game.start()) ? 1 : game.target_) {
  if (!game.base(game.start())) losing_ = losingSets(game.max_, game.target_);
  setsBelow_.emplace_back(dp::toIndex(limit_ + 1), 1);
  for (Score max = 1; max <= game.max_; ++max) {
    auto& counts = setsBelow_.emplace_back(dp::toIndex(limit_ + 1));
    for (Score limit = 1; limit <= limit_; ++limit) {
      counts[dp::toIndex(limit)] = setsBelow(max - 1, limit) + setsBelow(max - 1, limit - max);
    }
  }
}

Result<CanIWin::Table> CanIWin::Table::fill(const CanIWin& game) { return Table(game); }

Score CanIWin::Table::operator()(State state) const {
  if (const auto value = game_.base(state)) return *value;
  const Word word = losing_[dp::toIndex(state.mask / setsInWord)];
  return (word >> (state.mask % setsInWord)) % 2 == 0 ? dp::won : dp::lost;
}

// Of the sets that agree on the larger numbers, those without a number have the smaller masks.
CanIWin::State CanIWin::Table::stateAt(Score index) const {
  Score smaller = size() - 1 - index;
  Score mask = 0;
  for (Score number = game_.max_; number >= 1; --number) {
    const Score without = setsBelow(number - 1, limit_ - totalOf(mask));
    if (smaller < without) continue;
    smaller -= without;
    mask |= bitOf(number);
  }
  return {mask, game_.target_ - totalOf(mask)};
}

std::optional<Score> CanIWin::Table::indexOf(State state) const {
  if (state.mask >> game_.max_ != 0 || totalOf(state.mask) >= limit_) return std::nullopt;
  Score smaller = 0;
  Score limit = limit_;
  for (Score number = game_.max_; number >= 1; --number) {
    if ((state.mask & bitOf(number)) == 0) continue;
    smaller += setsBelow(number - 1, limit);
    limit -= number;
  }
  return size() - 1 - smaller;
}

std::vector<dp::Fact> CanIWin::Table::facts() const {
  std::vector<Score> counts(dp::toIndex(game_.max_ + 1));
  for (Score mask = 0; mask >> game_.max_ == 0; ++mask) {
    if (totalOf(mask) < limit_) ++counts[dp::toIndex(std::popcount(static_cast<Word>(mask)))];
  }
  std::erase(counts, 0);
  return {{"counts", counts}, {"sum", {game_.sum()}}};
}

}  // namespace ptw

#include <ptw/coins/make_row.hpp>

#include <ptw/coins.hpp>
#include <ptw/coins/linear.hpp>
#include <ptw/dp/strategy.hpp>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <vector>

namespace ptw {
namespace {

using Numbers = std::vector<Score>;

// The search draws about this many numbers in all, but makes a few attempts at any length.
constexpr std::size_t searchBudget = 150'000;
constexpr std::size_t leastAttempts = 40;
// The length of a row that is lengthened where the search for a longer one fails. Odd.
constexpr std::size_t coreLength = 21;

bool onlySmallerEndIsBest(const Row& row, Score lead) {
  const auto numbers = row.numbers();
  const auto withoutLarger =
      numbers.subspan(numbers.front() > numbers.back() ? 1 : 0, row.size() - 1);
  const Score larger = std::max(numbers.front(), numbers.back());
  return numbers.front() != numbers.back() && larger - linearLead(withoutLarger) < lead;
}

bool greedyLoses(const Row& row) { return dp::greedyWinner(gameOn(row)) == dp::Winner::Second; }

bool has(const Row& row, Property property) {
  const Score lead = linearLead(row.numbers());
  switch (property) {
    case Property::Any: return true;
    case Property::GreedyLoses: return lead >= 0 && greedyLoses(row);
    case Property::GreedyLosesStrictly: return lead > 0 && greedyLoses(row);
    case Property::SecondWins: return lead < 0;
    case Property::Tie: return lead == 0;
    case Property::SmallerEnd: return onlySmallerEndIsBest(row, lead);
  }
  std::abort();
}

// Of an odd length, `low, high, …, low` has the least lead, and `high, high, …` the greatest.
Score leastOddLead(const RowRequest& request) {
  return request.low - static_cast<Score>(request.length / 2) * (request.high - request.low);
}

std::optional<InputError> checkLimits(const RowRequest& request) {
  const auto& [length, low, high, property, seed] = request;
  const std::size_t limit = property == Property::Any ? maxRowLength : Coins::Table::maxLength;
  if (length == 0) return InputError{ErrorCode::Empty};
  if (length > limit) return InputError{ErrorCode::TooLong, {}, limit};
  if (low > high) return InputError{ErrorCode::EmptyRange};
  const Score most = maxMagnitude / static_cast<Score>(length);
  if (low < -most || high > most) return InputError{ErrorCode::TooLarge};
  return std::nullopt;
}

std::optional<InputError> checkPossible(const RowRequest& request) {
  const auto& [length, low, high, property, seed] = request;
  const bool odd = length % 2 == 1;
  const auto outOfRangeIf = [](bool condition) {
    return condition ? std::optional(InputError{ErrorCode::ImpossibleRange}) : std::nullopt;
  };
  const bool neverLevel = odd && (leastOddLead(request) > 0 || high < 0);
  if (property == Property::Tie) return outOfRangeIf(neverLevel);
  if (property == Property::SecondWins) {
    // Of an even count, parity gives the first player at least half.
    return odd ? outOfRangeIf(leastOddLead(request) >= 0) : InputError{ErrorCode::ImpossibleEven};
  }

  // On up to three numbers greedy play is best. So is taking the largest number of all.
  if (length < 4) return InputError{ErrorCode::ImpossibleLength, {}, 4};
  if (property == Property::SmallerEnd) return outOfRangeIf(high - low < 2);
  const bool neverAhead = property == Property::GreedyLosesStrictly && odd && high == 0;
  return outOfRangeIf(low == high || neverLevel || neverAhead);
}

// The lead nearest to a tie that a row with the property can have.
Score closestLead(Property property) {
  if (property == Property::SecondWins) return -1;
  return property == Property::GreedyLosesStrictly ? 1 : 0;
}

// Moves a row of odd length towards the one with the least or the greatest lead, until its lead is
// `wanted`. Changing one number by one changes the lead by one, so bisection meets every value.
Numbers steer(const Row& start, Score wanted, const RowRequest& request) {
  const auto length = static_cast<Score>(start.size());
  const bool lower = linearLead(start.numbers()) > wanted;
  Numbers numbers(start.size());
  const auto moveBy = [&](Score changes) {
    for (std::size_t index = 0; index < numbers.size(); ++index) {
      const Score share = (changes + static_cast<Score>(index)) / length;
      const Score goal = lower && index % 2 == 0 ? request.low : request.high;
      numbers[index] = std::clamp(goal, start[index] - share, start[index] + share);
    }
  };

  Score tooFew = -1;
  Score enough = length * (request.high - request.low);
  while (enough - tooFew > 1) {
    const Score middle = (tooFew + enough) / 2;
    moveBy(middle);
    const Score lead = linearLead(numbers);
    const bool reached = lower ? lead <= wanted : lead >= wanted;
    (reached ? enough : tooFew) = middle;
  }
  moveBy(enough);
  return numbers;
}

// A palindrome of even length is a tie, since the second player mirrors each move. To hide that,
// numbers are replaced by peaks that fuse back into them (see linear.hpp).
Numbers evenTie(const Row& source, Score high, Random& random) {
  const std::size_t half = (source.size() + 5) / 6;
  std::size_t peaks = source.size() / 2 - half;
  Numbers numbers(source.size());
  auto next = numbers.begin();
  for (std::size_t index = 0; index < 2 * half; ++index) {
    const Score value = source[std::min(index, 2 * half - 1 - index)];
    if (peaks == 0) {
      *next++ = value;
      continue;
    }
    --peaks;
    const Score middle = random.between(value, high);
    const Score before = random.between(value, middle);
    for (const Score number : {before, middle, value + middle - before}) *next++ = number;
  }
  return numbers;
}

}  // namespace

Result<Row> makeRow(const RowRequest& request) {
  const auto& [length, low, high, property, seed] = request;
  if (const auto error = checkLimits(request)) return *error;
  Random random(seed);
  if (property == Property::Any) return randomRow(random, length, low, high);
  if (const auto error = checkPossible(request)) return *error;

  // No row with the smaller end is built, and so its attempts are cheap.
  const std::size_t least = leastAttempts * (property == Property::SmallerEnd ? 30 : 1);
  for (std::size_t attempt = 0; attempt < least + searchBudget / length; ++attempt) {
    // Where nearly all values are negative, what decides the game is too small to be hit by chance.
    const Score floor = attempt % 4 == 3 && high >= 0 ? std::max(low, -high - 2) : low;
    Row row = *randomRow(random, length, floor, high);
    if (has(row, property)) return row;
    // Chance gives few ties, and of odd rows few that the weaker player wins. Those are built.
    if (length % 2 == 1 && property != Property::SmallerEnd) {
      row = *Row::from(steer(row, closestLead(property), request));
    } else if (property == Property::Tie) {
      row = *Row::from(evenTie(row, high, random));
    }
    if (has(row, property)) return row;
  }
  const bool greedy =
      property == Property::GreedyLoses || property == Property::GreedyLosesStrictly;
  if (!greedy || length % 2 == 0 || length <= coreLength) return InputError{ErrorCode::NotFound};

  // Best play and greedy both start by sharing out pairs of the highest value, which changes
  // nothing.
  const auto core = makeRow({coreLength, low, high, property, seed});
  if (!core) return InputError{ErrorCode::NotFound};
  Numbers numbers(length);
  const std::size_t added = length - core->size();
  for (std::size_t index = 0; index < length; ++index)
    numbers[index] = index < added ? high : (*core)[index - added];
  return Row::from(std::move(numbers));
}

}  // namespace ptw

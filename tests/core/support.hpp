// Rows to test on, and references that share no code or formula with the core.
#pragma once

#include <ptw/coins.hpp>
#include <ptw/coins/interval.hpp>
#include <ptw/coins/strategies.hpp>
#include <ptw/dp/game_type.hpp>
#include <ptw/parse.hpp>
#include <ptw/random.hpp>
#include <ptw/solve.hpp>

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <span>
#include <vector>

namespace ptw::test {

using Numbers = std::vector<Score>;
using Rest = std::span<const Score>;

inline constexpr std::array allMethods{Method::Recursion, Method::Memo, Method::Table,
                                       Method::Rolling, Method::Linear};

inline constexpr std::array allStrategies{"optimal", "greedy", "random", "anti-greedy", "parity"};

inline Row rowOf(const Numbers& numbers) { return *Row::from(numbers); }
inline Numbers numbersOf(const Row& row) { return {row.numbers().begin(), row.numbers().end()}; }
inline Score sumOf(std::span<const Score> numbers) {
  return std::accumulate(numbers.begin(), numbers.end(), Score{0});
}

// The first player picks the highest lead, and the second the lowest.
inline Score pick(const Numbers& leads, bool first) {
  return first ? std::ranges::max(leads) : std::ranges::min(leads);
}

inline Score signedFor(bool first, Score points) { return first ? points : -points; }

// Plays out every game: the first player raises their own total, the second lowers it.
inline Score minimaxScore(std::span<const Score> numbers, bool firstToMove = true) {
  if (numbers.empty()) return 0;
  const Score left = minimaxScore(numbers.subspan(1), !firstToMove);
  const Score right = minimaxScore(numbers.first(numbers.size() - 1), !firstToMove);
  return firstToMove ? std::max(numbers.front() + left, numbers.back() + right)
                     : std::min(left, right);
}

inline Score minimaxLead(const Row& row, Interval interval) {
  const auto numbers = row.numbers().subspan(interval.i, interval.length());
  return 2 * minimaxScore(numbers) - sumOf(numbers);
}

// The first player's lead when both take the larger end.
inline Score greedyLead(std::span<const Score> numbers) {
  if (numbers.empty()) return 0;
  if (numbers.front() >= numbers.back()) return numbers.front() - greedyLead(numbers.subspan(1));
  return numbers.back() - greedyLead(numbers.first(numbers.size() - 1));
}

struct Scores {
  Score first = 0;
  Score second = 0;

  [[nodiscard]] Score lead() const { return first - second; }
};

// What the two players collect in the game of these strategies.
inline Scores scoresOf(const Row& row, const dp::Pairing& pairing) {
  Scores scores;
  Rest rest = row.numbers();
  for (const dp::Move move : *play(row, pairing)) {
    const bool left = move == dp::Ends::left;
    const bool first = (row.size() - rest.size()) % 2 == 0;
    (first ? scores.first : scores.second) += left ? rest.front() : rest.back();
    rest = rest.subspan(left ? 1 : 0, rest.size() - 1);
  }
  return scores;
}

// The other textbook table, of the mover's own totals: totals[i][j] for nums[i..j].
inline std::vector<Numbers> moverTotals(const Row& row) {
  std::vector<Numbers> totals(row.size(), Numbers(row.size()));
  for (std::size_t i = row.size(); i-- > 0;) {
    Score sum = totals[i][i] = row[i];
    for (std::size_t j = i + 1; j < row.size(); ++j) {
      sum += row[j];
      totals[i][j] = sum - std::min(totals[i + 1][j], totals[i][j - 1]);
    }
  }
  return totals;
}

// The leads that go with those totals.
inline std::vector<Numbers> leadsByTotals(const Row& row) {
  std::vector<Numbers> leads = moverTotals(row);
  for (std::size_t i = 0; i < row.size(); ++i) {
    Score sum = 0;
    for (std::size_t j = i; j < row.size(); ++j) {
      sum += row[j];
      leads[i][j] = 2 * leads[i][j] - sum;
    }
  }
  return leads;
}

// Whether the first player wins, as 1 or 0, the lead, and both scores.
inline Numbers figuresOf(const dp::Outcome& outcome) {
  return {outcome.firstWins ? 1 : 0, outcome.difference, outcome.firstScore, outcome.secondScore};
}

// Every row of up to `maxLength` numbers out of -2, 0, 1 and 5.
inline std::vector<Row> shortRows(std::size_t maxLength = 7) {
  std::vector<Row> rows;
  std::vector<Numbers> shorter{{}};
  for (std::size_t length = 1; length <= maxLength; ++length) {
    std::vector<Numbers> longer;
    for (const Numbers& start : shorter) {
      for (const Score number : {-2, 0, 1, 5}) {
        longer.emplace_back(start).push_back(number);
        rows.push_back(rowOf(longer.back()));
      }
    }
    shorter = longer;
  }
  return rows;
}

// Seeded rows of up to `maxLength` numbers: with many ties, negative, and near the value limit.
inline std::vector<Row> seededRows(std::size_t maxLength, int rounds = 20) {
  Random random(486);
  std::vector<Row> rows;
  for (int round = 0; round < rounds; ++round) {
    const Score length = random.between(1, static_cast<Score>(maxLength));
    const Score most = maxMagnitude / length;
    for (const auto& [low, high] : std::vector<std::pair<Score, Score>>{
             {0, 2}, {-1000, 1000}, {-9, -1}, {-most, most}, {most - 3, most}}) {
      rows.push_back(*randomRow(random, static_cast<std::size_t>(length), low, high));
    }
  }
  return rows;
}

}  // namespace ptw::test

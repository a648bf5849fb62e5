// The cases of a problem whose one parameter is a list. They are the same on every run.
#include <ptw/judge/problem.hpp>

#include "rows.hpp"
#include "simplicity.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

namespace ptw::judge {
namespace {

using Numbers = std::vector<Score>;

// For each length from 1, how many of the simplest values make up its small rows.
constexpr std::array<std::size_t, 7> smallValueCounts{10, 10, 6, 4, 3, 2, 2};

// A row with more states than this is so much work that the judge's limit gets only one.
constexpr Score manyStates = 200'000;

class Planner {
 public:
  explicit Planner(const Problem& problem)
      : problem_(&problem),
        values_(problem.parameters[0].values),
        lengths_(*problem.parameters[0].lengths) {}

  Plan plan() && {
    add(Group::Small, everySmallRow());
    add(Group::Ties, ties());
    if (values_.holds(0)) add(Group::Zeros, zeros());
    add(Group::Odd, oddRows());
    add(Group::Random, randomRows());
    add(Group::Limits, extremes());
    addLongRows();
    addLongestRows();
    for (const Score length : {4, 8, 12, 16}) plan_.growth.push_back(allowed(varied(length, 9)));
    return std::move(plan_);
  }

 private:
  void add(Group group, Inputs inputs) {
    inputs = simplestFirst(*problem_, std::move(inputs));
    if (!inputs.empty()) plan_.batches.push_back({group, std::move(inputs)});
  }

  Numbers varied(Score length, Score reach) { return variedRow(*problem_, random_, length, reach); }
  Score tinyLength() { return random_.between(3, problem_->tinySize); }

  // A constraint may be on the parity of the total or of the length, which a small change meets.
  [[nodiscard]] Input allowed(Numbers row) const {
    Input input{std::move(row)};
    Numbers& numbers = input[0];
    for (int change = 0; change < 3 && !problem_->allows(input); ++change) {
      if (change == 1) {
        numbers.pop_back();
      } else {
        numbers.back() += numbers.back() < values_.high ? 1 : -1;
      }
    }
    return input;
  }

  [[nodiscard]] Inputs everySmallRow() const {
    Inputs inputs;
    for (std::size_t length = 1; length <= smallValueCounts.size(); ++length) {
      const Numbers values = simplestValues(values_, smallValueCounts[length - 1]);
      // The digits of a counter pick the values, until it has more digits than the row has places.
      for (std::size_t counter = 0;; ++counter) {
        Numbers row(length);
        std::size_t digits = counter;
        for (Score& number : row) {
          number = values[digits % values.size()];
          digits /= values.size();
        }
        if (digits > 0) break;
        inputs.push_back({row});
      }
    }
    return inputs;
  }

  Inputs ties() {
    Inputs inputs;
    for (int attempt = 0; attempt < 2000 && inputs.size() < 200; ++attempt) {
      Input input{varied(tinyLength(), 6)};
      if (problem_->type().solve(input)->difference == 0) inputs.push_back(std::move(input));
    }
    return inputs;
  }

  Inputs zeros() {
    Inputs inputs;
    for (Score length = 1; length <= problem_->tinySize; ++length) {
      inputs.push_back({Numbers(dp::toIndex(length))});
    }
    while (inputs.size() < 200) {
      Numbers row = varied(tinyLength(), 9);
      for (Score count = random_.between(1, std::ssize(row) - 1); count > 0; --count) {
        row[dp::toIndex(random_.between(0, std::ssize(row) - 1))] = 0;
      }
      inputs.push_back({row});
    }
    return inputs;
  }

  Inputs oddRows() {
    Inputs inputs(250);
    for (Input& input : inputs) input = {varied((tinyLength() - 1) / 2 * 2 + 1, 20)};
    return inputs;
  }

  Inputs randomRows() {
    Inputs inputs;
    for (const Score reach : {Score{5}, Score{9}, Score{100}, values_.high}) {
      for (int count = 0; count < 100; ++count) {
        inputs.push_back(allowed(varied(tinyLength(), reach)));
      }
    }
    return inputs;
  }

  // Short rows of the lowest and highest values, whose sums overflow and pass made-up infinities.
  Inputs extremes() {
    Inputs inputs;
    const std::array ends{values_.low, values_.high};
    for (Score length = 2; length <= problem_->tinySize; ++length) {
      // A pattern of three bits repeats along the row, and then one of two.
      for (std::size_t pattern = 0; pattern < 10; ++pattern) {
        const std::size_t bits = pattern < 8 ? pattern : pattern - 7;
        const std::size_t period = pattern < 8 ? 3 : 2;
        Numbers row(dp::toIndex(length));
        for (std::size_t i = 0; i < row.size(); ++i) row[i] = ends[(bits >> (i % period)) % 2];
        inputs.push_back(allowed(row));
      }
    }
    return inputs;
  }

  // Some mistakes show only where a game has many moves.
  void addLongRows() {
    constexpr Score count = 16;
    const Range lengths{problem_->tinySize + 1, std::min<Score>(lengths_.high * 3 / 4, 50)};
    Inputs inputs;
    for (Score step = 0; step < count; ++step) {
      const Score length = lengths.high - (lengths.high - lengths.low + 1) * step / count;
      inputs.push_back(allowed(varied(length, step % 2 == 0 ? 9 : values_.high)));
    }
    plan_.batches.push_back({Group::Limits, std::move(inputs)});
    if (lengths_.high / 8 > lengths.high) addAlone(rowWithin(random_, lengths_.high / 8, values_));
  }

  void addLongestRows() {
    const Score longest = lengths_.high;
    addAlone(rowWithin(random_, longest, values_));
    if (problem_->statesOf(plan_.batches.back().inputs[0]) > manyStates) return;
    addAlone(rowWithin(random_, longest - 1, values_));
    addAlone(rowWithin(random_, longest, {values_.high - 1, values_.high}));
    if (values_.low < 0) addAlone(rowWithin(random_, longest, {values_.low, values_.low + 1}));
  }

  // What a program keeps from one large case would leave less memory for the next.
  void addAlone(Numbers row) {
    plan_.batches.push_back({Group::Limits, {allowed(std::move(row))}, longTime});
  }

  const Problem* problem_;
  Range values_;
  Range lengths_;
  Random random_{1};
  Plan plan_;
};

}  // namespace

Plan planForRow(const Problem& problem) { return Planner(problem).plan(); }

}  // namespace ptw::judge

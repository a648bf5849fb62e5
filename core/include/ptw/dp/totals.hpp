// Where the players share out a fixed stake, a cell can hold the mover's total in place of the
// lead. The mover collects whatever the opponent does not, so
//
//     total(state) = max over moves of (stake(state) - total(state after it)).
//
// That is the usual recurrence, with the whole stake as the gain of every move.
#pragma once

#include <ptw/dp/mark.hpp>
#include <ptw/dp/rules.hpp>
#include <ptw/dp/work_out.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace ptw::dp {

enum class Cells : std::uint8_t { Lead, Total };

template <typename R>
concept Staked = Rules<R> && requires(const R rules, typename R::State state) {
  // What both players gain together from a state on, however they play.
  { rules.stake(state) } -> std::same_as<Score>;
  // No stake is further from 0.
  { rules.largestStake() } -> std::same_as<Score>;
};

// The two totals add up to the stake, and differ by the lead.
constexpr Score totalFrom(Score stake, Score lead) { return (stake + lead) / 2; }

// The same game, with totals for values. It refers to the rules, which must outlive it.
template <Staked R>
class Totals {
 public:
  using State = R::State;
  static constexpr bool scored = true;

  explicit Totals(const R& rules) : rules_(rules) {}

  [[nodiscard]] State start() const { return rules_.start(); }
  [[nodiscard]] auto moves(State state) const { return rules_.moves(state); }
  [[nodiscard]] auto after(State state, Move move) const { return rules_.after(state, move); }
  [[nodiscard]] Score gain(State state, Move /*move*/) const { return rules_.stake(state); }

  [[nodiscard]] std::optional<Score> base(State state) const {
    const std::optional<Score> lead = rules_.base(state);
    return lead ? std::optional(totalFrom(rules_.stake(state), *lead)) : std::nullopt;
  }

 private:
  const R& rules_;
};

// Reads totals off a table of leads, which must outlive the result.
template <Staked R>
auto totalsFrom(const R& rules, const ValuesOf<R> auto& leadOf) {
  return [&](typename R::State state) { return totalFrom(rules.stake(state), leadOf(state)); };
}

template <Staked R>
std::optional<Mistake> markTotal(const R& rules, typename R::State state, Score given,
                                 const ValuesOf<R> auto& leadOf) {
  const auto worked = workOut(Totals(rules), state, totalsFrom(rules, leadOf));
  const auto isGiven = [&](const auto& option) { return option.value() == given; };
  if (given == worked.value) return std::nullopt;
  return soleReading<Mistake>({
      {Mistake::GaveLead, given == leadOf(state)},
      {Mistake::WorseOption, std::ranges::any_of(worked.options, isGiven)},
      {Mistake::Flipped, given == rules.stake(state) - worked.value},
  });
}

}  // namespace ptw::dp

// Marks a learner's answers. A wrong one gets the Mistake that leads to it, if only one does.
#pragma once

#include <ptw/dp/reading.hpp>
#include <ptw/dp/strategy.hpp>
#include <ptw/dp/work_out.hpp>

#include <algorithm>
#include <cstdint>
#include <optional>

namespace ptw::dp {

enum class Mistake : std::uint8_t {
  Added,        // the opponent's value, instead of subtracting it
  Greedy,       // chose the largest gain, though another move is better
  WorseOption,  // chose some other move that is not the best
  OnlyGain,     // left out the rest of the game
  Flipped,      // the opponent's value, instead of the mover's
  GaveLead,     // where a total is asked for
  Unknown,
  // These three are made where only winning counts.
  MissedWin,      // said that it loses, though a move wins
  NoWinningMove,  // said that it wins, though no move does
  LeavesWin,      // chose a move after which the opponent wins
};

template <Rules R>
std::optional<Mistake> markValue(const R& rules, typename R::State state, Score given,
                                 const ValuesOf<R> auto& valueOf) {
  const auto worked = workOut(rules, state, valueOf);
  if (given == worked.value) return std::nullopt;
  if (!R::scored) return worked.value == won ? Mistake::MissedWin : Mistake::NoWinningMove;
  if (worked.base) return given == -worked.value ? Mistake::Flipped : Mistake::Unknown;

  const auto added = [](const auto& option) { return option.gain + option.rest; };
  const auto isGiven = [&](const auto& option) { return option.value() == given; };
  const auto greedy = optionOf(rules, state, greedyMove(rules, state), valueOf);
  const Score bestGain = rules.gain(state, bestMove(rules, state, valueOf));
  const bool isGreedy = isGiven(greedy) && greedy.gain > bestGain;
  return soleReading<Mistake>({
      {Mistake::Added, given == added(std::ranges::max(worked.options, {}, added))},
      {isGreedy ? Mistake::Greedy : Mistake::WorseOption,
       std::ranges::any_of(worked.options, isGiven)},
      {Mistake::OnlyGain, given == greedy.gain || given == bestGain},
      {Mistake::Flipped, given == -worked.value},
  });
}

template <Rules R>
std::optional<Mistake> markMove(const R& rules, typename R::State state, Move move,
                                const ValuesOf<R> auto& valueOf) {
  if (!allows(rules, state, move)) return Mistake::Unknown;
  const auto chosen = optionOf(rules, state, move, valueOf);
  const auto best = optionOf(rules, state, bestMove(rules, state, valueOf), valueOf);
  if (chosen.value() == best.value()) return std::nullopt;
  if (!R::scored) return Mistake::LeavesWin;
  const bool isLargest = chosen.gain == rules.gain(state, greedyMove(rules, state));
  return isLargest && chosen.gain > best.gain ? Mistake::Greedy : Mistake::WorseOption;
}

}  // namespace ptw::dp

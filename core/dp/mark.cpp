#include <ptw/dp/mark.hpp>

#include <ptw/dp/strategy.hpp>

#include <algorithm>
#include <initializer_list>

namespace ptw::dp {
namespace {

// A way to explain an answer, and whether it does.
struct Reading {
  Mistake mistake;
  bool fits = false;
};

Mistake soleReading(std::initializer_list<Reading> readings) {
  if (std::ranges::count_if(readings, &Reading::fits) != 1) return Mistake::Unknown;
  return std::ranges::find_if(readings, &Reading::fits)->mistake;
}

bool someOptionGives(const Worked& worked, Score given) {
  return std::ranges::find(worked.options, given, &Option::value) != worked.options.end();
}

Mistake readLead(const Worked& worked, Score given, Score total, bool hasTotal) {
  const std::vector<Option>& options = worked.options;
  const Option& greedy = greedyOf(worked.options);
  const Score bestGain = bestOf(options).gain;
  const auto isAdded = [&](const Option& option) { return given == option.gain + option.rest; };
  const bool isGreedy = given == greedy.value && greedy.gain > bestGain;
  // Where a move's gain is all that the mover collects, the two readings are one.
  const bool isTotal = hasTotal && given == total;
  return soleReading({
      {Mistake::Added, std::ranges::any_of(options, isAdded)},
      {isGreedy ? Mistake::Greedy : Mistake::WorseOption, someOptionGives(worked, given)},
      {Mistake::OnlyGain, !isTotal && (given == greedy.gain || given == bestGain)},
      {Mistake::Swapped,
       options.size() == 2 &&
           given == std::max(options[0].gain - options[1].rest, options[1].gain - options[0].rest)},
      {Mistake::GaveTotal, isTotal},
      {Mistake::Flipped, given == -worked.value},
  });
}

}  // namespace

std::vector<StateId> sourcesOf(const SolvedGame& game, StateId state) {
  std::vector<StateId> sources;
  for (const Edge& edge : game.moves(state)) {
    if (edge.next) sources.push_back(*edge.next);
  }
  std::ranges::sort(sources);
  sources.erase(std::ranges::unique(sources).begin(), sources.end());
  return sources;
}

std::optional<Mistake> markWinner(const SolvedGame& game, Winner predicted) {
  if (predicted == game.winnerAt(game.value(game.start()))) return std::nullopt;
  return game.isScored() && predicted == greedyWinner(game) ? Mistake::Greedy : Mistake::Unknown;
}

std::optional<Mistake> markSources(const SolvedGame& game, StateId state,
                                   std::vector<StateId> picked) {
  std::ranges::sort(picked);
  return picked == sourcesOf(game, state) ? std::nullopt : std::optional(Mistake::OtherCells);
}

std::optional<Mistake> markValue(const SolvedGame& game, StateId state, Score given, Cells cells) {
  const Worked worked = workOut(game, state, cells);
  if (given == worked.value) return std::nullopt;
  if (!game.isScored()) return worked.value == won ? Mistake::MissedWin : Mistake::NoWinningMove;
  if (!worked.stake) {
    return readLead(worked, given, valueOf(game, state, Cells::Total),
                    game.stake(state).has_value());
  }
  return soleReading({
      {Mistake::GaveLead, given == game.value(state)},
      {Mistake::WorseOption, someOptionGives(worked, given)},
      {Mistake::Flipped, given == *worked.stake - worked.value},
  });
}

std::optional<Mistake> markMove(const SolvedGame& game, StateId state, Move move) {
  const Worked worked = workOut(game, state);
  const auto chosen = std::ranges::find(worked.options, move, &Option::move);
  if (chosen == worked.options.end()) return Mistake::Unknown;
  const Option& best = bestOf(worked.options);
  if (chosen->value == best.value) return std::nullopt;
  if (!game.isScored()) return Mistake::LeavesWin;
  const bool isGreedy = chosen->gain == greedyOf(worked.options).gain && chosen->gain > best.gain;
  return isGreedy ? Mistake::Greedy : Mistake::WorseOption;
}

}  // namespace ptw::dp

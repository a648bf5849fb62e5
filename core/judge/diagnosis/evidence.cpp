#include "evidence.hpp"

#include <algorithm>
#include <vector>

namespace ptw::diagnosis {
namespace {

constexpr int forRight = 5;
constexpr int forFollowing = 4;
constexpr int forSlipping = 2;
constexpr int forUnexplained = -4;
constexpr int forSlip = -2;
// Wins and losses that a wrong base has shifted look right under a shifted layout. But that layout
// misses the start.
constexpr int forStart = 40;

struct Tally {
  int score = 0;
  int cells = 0;
  int explained = 0;
  int telling = 0;
  int tellingExplained = 0;
};

// The values then depend on more than the state, as with alpha-beta or a score among the arguments.
bool isAmbiguous(const Sheet& sheet, const std::vector<std::optional<AccessId>>& settled) {
  return std::ranges::any_of(sheet.trail.works, [&](AccessId work) {
    if (!sheet.places[work]) return false;
    const AccessId other = *settled[sheet.cellOf(work)];
    return !sheet.trail.haveSameKeys(work, other) && sheet.leadOf(work) != sheet.leadOf(other);
  });
}

// Most meanings agree where the mover takes all. A win or a loss agrees by chance, so it tells
// something only together with a source.
bool isTelling(const Sheet& sheet, AccessId work) {
  const Node& node = sheet.graph[*sheet.places[work]];
  if (sheet.graph.isScored()) return !node.isBase && node.lead != node.stake;
  return std::ranges::any_of(sheet.trail[work].sources, [&](AccessId source) {
    return sheet.places[source] && node.leadsTo(sheet.places[source]);
  });
}

Tally tally(const Sheet& sheet, const std::vector<std::optional<AccessId>>& settled,
            std::optional<Slip> slip) {
  Tally sum{.score = slip ? forSlip : 0};
  for (const auto& work : settled) {
    if (!work) continue;
    const bool isRight = !sheet.isWrong(*work);
    const bool isSound = isRight || follows(sheet, *work);
    const bool isExplained = isSound || (slip && follows(sheet, *work, slip));
    const int telling = isTelling(sheet, *work) ? 1 : 0;
    ++sum.cells;
    sum.telling += telling;
    if (isExplained) {
      const auto forWrong = isSound ? forFollowing : forSlipping;
      sum.score += isRight ? forRight : forWrong;
      ++sum.explained;
      sum.tellingExplained += telling;
    } else {
      sum.score += forUnexplained;
    }
  }
  return sum;
}

// A mistake in one move of two leaves about half of the cells right.
bool suffices(const Tally& sum, const Graph& graph, std::optional<Slip> slip) {
  if (slip && sum.tellingExplained < sum.telling) return false;
  if (graph.isScored()) return sum.tellingExplained >= 3 && 3 * sum.tellingExplained >= sum.telling;
  return sum.tellingExplained >= 5 && 5 * sum.explained >= 4 * sum.cells;
}

}  // namespace

std::optional<Evidence> evidenceFor(const Sheet& sheet) {
  const auto settled = sheet.settled();
  if (isAmbiguous(sheet, settled)) return std::nullopt;
  // Few programs count for the opponent, but many wrong ones would seem to.
  const bool isForOpponent =
      sheet.meaning.turn == Meaning::Turn::Nothing && sheet.meaning.isFlipped;
  const auto isWrong = [&](const auto& work) { return work && sheet.isWrong(*work); };
  if (isForOpponent && std::ranges::any_of(settled, isWrong)) return std::nullopt;
  const bool hasStart = std::ranges::find(sheet.places, sheet.graph.start()) != sheet.places.end();

  std::optional<Evidence> best;
  const auto weigh = [&](std::optional<Slip> slip) {
    const Tally sum = tally(sheet, settled, slip);
    const int score = sum.score + (hasStart ? forStart : 0);
    if (suffices(sum, sheet.graph, slip) && (!best || score > best->score)) best = {score, slip};
  };
  weigh(std::nullopt);
  for (const Slip slip : slips) weigh(slip);
  return best;
}

}  // namespace ptw::diagnosis

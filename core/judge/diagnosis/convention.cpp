#include "convention.hpp"

#include "evidence.hpp"

#include <algorithm>
#include <vector>

namespace ptw::diagnosis {
namespace {

using Measure = Meaning::Measure;
using Turn = Meaning::Turn;

constexpr std::size_t mostHolders = 6;
// A function shows more of a program than its memo does, so it is worth about two cells.
constexpr int functionBonus = 10;

std::vector<Measure> measuresFor(const Trail& trail, const Graph& graph) {
  const auto hasValues = [&](std::size_t count) {
    return std::ranges::any_of(
        trail.works, [&](AccessId work) { return trail[work].event->values.size() == count; });
  };
  if (!hasValues(1) && !hasValues(2)) return {};
  if (!graph.isScored()) return {Measure::Win};
  std::vector measures{Measure::Lead};
  if (hasValues(2)) measures.push_back(Measure::Pair);
  if (graph.hasFixedStakes()) measures.push_back(Measure::Total);
  return measures;
}

bool stateTellsTurn(const Graph& graph) {
  for (NodeId id = 0; id < graph.size(); ++id) {
    if (graph[id].firstMayMove && graph[id].secondMayMove) return false;
  }
  return true;
}

// The plainest come first.
std::vector<Meaning> meaningsFor(const Trail& trail, const Graph& graph) {
  std::vector<Meaning> meanings;
  const std::vector<Measure> measures = measuresFor(trail, graph);
  const auto add = [&](Turn turn, std::size_t key) {
    for (const bool isFlipped : {false, true}) {
      for (const Measure measure : measures) meanings.push_back({measure, turn, isFlipped, key});
    }
  };
  add(Turn::Nothing, 0);
  if (stateTellsTurn(graph)) add(Turn::State, 0);
  if (trail.holder->keyCount > graph.dimensions()) {
    for (std::size_t key = 0; key < trail.holder->keyCount; ++key) add(Turn::Key, key);
  }
  if (trail.holder->isFunction) add(Turn::Depth, 0);
  return meanings;
}

// A recursion without a memo does the same work many times, and once is enough to judge by.
void dropRepeats(Trail& trail) {
  std::vector<AccessId> works;
  for (const AccessId work : trail.works) {
    const auto isSame = [&](AccessId other) {
      return trail.haveSameKeys(work, other) &&
             trail[work].event->values == trail[other].event->values;
    };
    if (std::ranges::none_of(works, isSame)) works.push_back(work);
  }
  trail.works = std::move(works);
}

// Whether the work comes to enough states for a convention to be judged by them.
bool isBroad(const Trail& trail, const Graph& graph, const Places& places) {
  std::vector<bool> isMet(graph.size());
  for (const AccessId work : trail.works) {
    if (places[work]) isMet[*places[work]] = true;
  }
  return 4 * std::ranges::count(isMet, true) > std::ssize(isMet);
}

// Whether one cell of the program holds several states in turn.
bool reusesCells(const Trail& trail, const Places& places) {
  return std::ranges::any_of(trail.works, [&](AccessId work) {
    return std::ranges::any_of(trail.works, [&](AccessId other) {
      return places[work] && places[other] > places[work] && trail.haveSameKeys(work, other);
    });
  });
}

int bonusFor(const Holder& holder, const Layout& layout) {
  return (holder.isFunction ? functionBonus : 0) - (rolls(layout, holder) ? 1 : 0);
}

}  // namespace

std::optional<Convention> recognise(const Graph& graph, const Recording& recording) {
  std::optional<Convention> best;
  int bestScore = 0;
  std::vector<Holder> holders = holdersOf(recording);
  holders.resize(std::min(holders.size(), mostHolders));
  for (const Holder& holder : holders) {
    Trail trail = trailOf(recording, holder);
    if (holder.isFunction) dropRepeats(trail);
    const std::vector<Meaning> meanings = meaningsFor(trail, graph);
    for (const Layout& layout : layoutsFor(trail, graph)) {
      const Places places = placesOf(trail, graph, layout);
      if (!isBroad(trail, graph, places)) continue;
      if (rolls(layout, holder) && !reusesCells(trail, places)) continue;
      const int bonus = bonusFor(holder, layout);
      for (const Meaning& meaning : meanings) {
        const auto evidence = evidenceFor({graph, trail, places, meaning});
        if (!evidence || (best && evidence->score + bonus <= bestScore)) continue;
        best = Convention{holder, layout, meaning, evidence->slip};
        bestScore = evidence->score + bonus;
      }
    }
  }
  return best;
}

}  // namespace ptw::diagnosis

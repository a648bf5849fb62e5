#include "sheet.hpp"

#include <cmath>

namespace ptw::diagnosis {
namespace {

using Measure = Meaning::Measure;
using Turn = Meaning::Turn;

double valueOf(const Sheet& sheet, AccessId id, std::size_t half = 0) {
  const std::vector<double>& values = sheet.trail[id].event->values;
  const double value = half < values.size() ? values[half] : noNumber;
  // A loss may be false, -1, or nothing at all.
  if (sheet.meaning.measure == Measure::Win) return value > 0 ? 1 : 0;
  return value;
}

bool showsSecondHalf(const Sheet& sheet, AccessId id) {
  return sheet.meaning.measure == Measure::Pair && sheet.isWrong(id) &&
         valueOf(sheet, id) == sheet.rightValue(*sheet.places[id], sheet.isForMover(id));
}

}  // namespace

bool Sheet::isForMover(AccessId id) const {
  const Access& access = trail[id];
  bool isOn = true;
  if (meaning.turn == Turn::State) isOn = places[id] && graph[*places[id]].firstMayMove;
  if (meaning.turn == Turn::Depth) isOn = access.depth % 2 == 1;
  // This tells 1 from 0, from -1 and from 2, and it follows a count of the moves.
  if (meaning.turn == Turn::Key && !access.numbers.empty()) {
    isOn = std::fmod(access.numbers[meaning.turnKey], 2) == 1;
  }
  return isOn != meaning.isFlipped;
}

double Sheet::leadOf(AccessId id, bool forMover) const {
  double lead = valueOf(*this, id);
  if (meaning.measure == Measure::Pair) lead -= valueOf(*this, id, 1);
  if (meaning.measure == Measure::Win) lead = 2 * lead - 1;
  if (meaning.measure == Measure::Total) {
    lead = 2 * lead - (places[id] ? static_cast<double>(graph[*places[id]].stake) : 0);
  }
  return forMover ? lead : -lead;
}

bool Sheet::isWrong(AccessId id) const {
  return places[id] && leadOf(id) != static_cast<double>(graph[*places[id]].lead);
}

double Sheet::rightValue(NodeId node, bool forMover) const {
  const Score lead = forMover ? graph[node].lead : -graph[node].lead;
  if (meaning.measure == Measure::Lead) return static_cast<double>(lead);
  return static_cast<double>(lead + (meaning.measure == Measure::Win ? 1 : graph[node].stake)) / 2;
}

double Sheet::found(AccessId id) const {
  return valueOf(*this, id, showsSecondHalf(*this, id) ? 1 : 0);
}

// Where two moves tie, both of their pairs are right.
double Sheet::expected(AccessId id) const {
  if (!isWrong(id)) return found(id);
  return rightValue(*places[id], isForMover(id) != showsSecondHalf(*this, id));
}

std::size_t Sheet::cellOf(AccessId id) const { return 2 * *places[id] + (isForMover(id) ? 0 : 1); }

std::vector<std::optional<AccessId>> Sheet::settled() const {
  std::vector<std::optional<AccessId>> works(2 * graph.size());
  for (const AccessId work : trail.works) {
    if (!places[work]) continue;
    auto& known = works[cellOf(work)];
    if (!known || !trail.holder->isFunction) known = work;
  }
  return works;
}

bool Sheet::isOwn(AccessId source, AccessId work) const {
  return !trail.holder->isFunction && places[work] && places[source] == places[work] &&
         trail[work].event->kind == Event::Kind::Write;
}

}  // namespace ptw::diagnosis

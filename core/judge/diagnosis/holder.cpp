#include "holder.hpp"

#include <algorithm>
#include <functional>
#include <utility>

namespace ptw::diagnosis {
namespace {

using Kind = Event::Kind;
using Events = std::vector<const Event*>;

constexpr std::size_t mostVariables = 6;

bool contains(const auto& items, const auto& item) {
  return std::ranges::find(items, item) != items.end();
}

Events eventsOf(const Recording& recording, const Holder& holder, Kind kind) {
  Events events;
  for (const Event& event : recording.events) {
    if (event.kind == kind && holder.owns(event)) events.push_back(&event);
  }
  return events;
}

// The shortest names are those of loops, so they are the ones to keep.
std::vector<std::string> changingVariables(const Events& writes) {
  std::vector<std::string> names;
  for (const Variable& last : writes.back()->variables) {
    const auto differs = [&](const Variable& other) {
      return other.name == last.name && other.value != last.value;
    };
    const auto changes = [&](const Event* write) {
      return std::ranges::any_of(write->variables, differs);
    };
    if (!std::ranges::any_of(writes, changes)) continue;
    names.insert(std::ranges::upper_bound(names, last.name.size(), {}, &std::string::size),
                 last.name);
  }
  names.resize(std::min(names.size(), mostVariables));
  return names;
}

// Such a line writes one value again and again before anything is read, and another line writes
// over it.
bool onlyPresets(std::size_t line, const Events& writes, const Event* firstRead) {
  Events own;
  bool isOverwritten = false;
  for (const Event* write : writes) {
    if (write->line == line) {
      own.push_back(write);
      if (write > firstRead || write->values != own.front()->values) return false;
    } else {
      isOverwritten |= std::ranges::find(own, write->keys, &Event::keys) != own.end();
    }
  }
  return own.size() > 1 && isOverwritten;
}

void examine(Holder& table, const Recording& recording) {
  const Events writes = eventsOf(recording, table, Kind::Write);
  const Events reads = eventsOf(recording, table, Kind::Read);
  table.variables = changingVariables(writes);
  if (reads.empty()) return;
  std::vector<std::size_t> lines;
  for (const Event* write : writes) {
    if (contains(lines, write->line)) continue;
    lines.push_back(write->line);
    if (onlyPresets(write->line, writes, reads.front())) table.presetLines.push_back(write->line);
  }
}

bool recurses(const Recording& recording, const Holder& function) {
  std::size_t depth = 0;
  for (const Event& event : recording.events) {
    if (!function.owns(event)) continue;
    if (event.kind == Kind::Call && ++depth > 1) return true;
    if (event.kind == Kind::Return && depth > 0) --depth;
  }
  return false;
}

// A table of sums is written about as often as one of values, but it is finished sooner.
std::pair<int, const Event*> likelihood(const Recording& recording, const Holder& holder) {
  if (holder.isFunction) {
    return {recurses(recording, holder) ? 3 : 0, eventsOf(recording, holder, Kind::Call).back()};
  }
  const Events reads = eventsOf(recording, holder, Kind::Read);
  const Event* lastWrite = eventsOf(recording, holder, Kind::Write).back();
  return {!reads.empty() && reads.front() < lastWrite ? 2 : 1, lastWrite};
}

}  // namespace

bool Holder::owns(const Event& event) const {
  const bool isOfFunction = event.kind == Kind::Call || event.kind == Kind::Return;
  return isOfFunction == isFunction && event.holder == name &&
         (isFunction || event.keys.size() == keyCount);
}

std::vector<Holder> holdersOf(const Recording& recording) {
  std::vector<Holder> found;
  for (const Event& event : recording.events) {
    const bool isCall = event.kind == Kind::Call;
    if (!isCall && (event.kind != Kind::Write || event.values.empty())) continue;
    const auto known =
        std::ranges::find_if(found, [&](const Holder& it) { return it.owns(event); });
    if (known == found.end()) {
      found.push_back({event.holder, isCall, event.keys.size()});
    } else {
      known->keyCount = std::max(known->keyCount, event.keys.size());
    }
  }

  std::vector<Holder> holders;
  const auto rank = [&](const Holder& holder) { return likelihood(recording, holder); };
  for (Holder& holder : found) {
    if (!holder.isFunction) examine(holder, recording);
    if (holder.isFunction && eventsOf(recording, holder, Kind::Call).size() < 2) continue;
    const auto place = std::ranges::upper_bound(holders, rank(holder), std::greater{}, rank);
    holders.insert(place, std::move(holder));
  }
  return holders;
}

}  // namespace ptw::diagnosis

// A Sheet is a trail as one convention reads it: each access with its state, the program's value,
// and the right one.
#pragma once

#include "graph.hpp"
#include "layout.hpp"
#include "trail.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace ptw::diagnosis {

// What a cell holds, and for whom.
struct Meaning {
  enum class Measure : std::uint8_t { Lead, Total, Pair, Win };
  // What tells whether a cell counts for the player about to move, or for the other.
  enum class Turn : std::uint8_t { Nothing, State, Depth, Key };

  Measure measure = Measure::Lead;
  Turn turn = Turn::Nothing;
  bool isFlipped = false;
  std::size_t turnKey = 0;
};

// It refers to all that it is made of.
struct Sheet {
  const Graph& graph;
  const Trail& trail;
  const Places& places;
  Meaning meaning;

  [[nodiscard]] bool isForMover(AccessId id) const;
  // The program's value, as a lead of the player about to move. An access without a state is taken
  // to be about a game that has ended.
  [[nodiscard]] double leadOf(AccessId id, bool forMover) const;
  [[nodiscard]] double leadOf(AccessId id) const { return leadOf(id, isForMover(id)); }
  [[nodiscard]] bool isWrong(AccessId id) const;

  // These are in the program's meaning. Of a pair they give the first half, unless only the second
  // is wrong.
  [[nodiscard]] double rightValue(NodeId node, bool forMover) const;
  [[nodiscard]] double found(AccessId id) const;
  [[nodiscard]] double expected(AccessId id) const;

  // A state has two cells, since a program may keep a value for either player. The access must have
  // a state.
  [[nodiscard]] std::size_t cellOf(AccessId id) const;
  // For each cell, the work that settles it: a function's first return, or a table's last write.
  [[nodiscard]] std::vector<std::optional<AccessId>> settled() const;
  // Whether it only looks at what its own state holds so far.
  [[nodiscard]] bool isOwn(AccessId source, AccessId work) const;
};

}  // namespace ptw::diagnosis

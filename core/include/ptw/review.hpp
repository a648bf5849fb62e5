// A Review holds a game against the table, move by move.
#pragma once

#include <ptw/game.hpp>
#include <ptw/outlook.hpp>
#include <ptw/table.hpp>

#include <cstddef>
#include <optional>
#include <vector>

namespace ptw {

// The points that the mover gives up by taking this end, if best play follows. The opponent gains
// them, so the lead falls by twice as much. Equally good ends both cost nothing.
Score costOf(const Cell& cell, End end);

struct Mark {
  Score cost = 0;
  Position after;
};

struct Review {
  Game game;
  Outlook now;
  std::vector<Mark> marks;
  // The last move, counted from 0, that changed who wins with best play.
  std::optional<std::size_t> turningMove;
};

// The game may be unfinished.
Review review(const Table& table, const Game& game);

}  // namespace ptw

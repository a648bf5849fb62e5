#include <ptw/stone_game_ii.hpp>

#include <functional>

namespace ptw {
namespace {

// The fewest piles that are gone once m has been reached. It takes a move of m piles, which needs
// an m of at least half as much. Moves of one pile then carry it to every later i.
Score pilesToReach(Score m) { return m == 1 ? 0 : m + pilesToReach((m + 1) / 2); }

}  // namespace

StoneGameII::Table::Table(Score pileCount) : ends_(dp::toIndex(pileCount + 1)) {
  Score m = pileCount;
  for (Score i = pileCount - 1; i >= 0; --i) {
    while (pilesToReach(m) > i) --m;
    ends_[dp::toIndex(i)] = ends_[dp::toIndex(i + 1)] + m;
  }
  values_.resize(dp::toIndex(size()));
}

Result<StoneGameII::Table> StoneGameII::Table::fill(const StoneGameII& game) {
  Table table(game.piles_.size());
  for (Score i = game.piles_.size() - 1; i >= 0; --i) {
    for (State state{i, 1}; state.m <= table.most(i); ++state.m) {
      table.values_[dp::toIndex(table.place(state))] = dp::bestValue(game, state, table);
    }
  }
  return table;
}

StoneGameII::State StoneGameII::Table::stateAt(Score index) const {
  const auto first = std::ranges::lower_bound(ends_, index, std::greater{});
  return {first - ends_.begin() - 1, index - *first + 1};
}

std::optional<Score> StoneGameII::Table::indexOf(State state) const {
  if (state.i < 0 || state.i >= std::ssize(ends_) - 1) return std::nullopt;
  if (state.m < 1 || state.m > most(state.i)) return std::nullopt;
  return place(state);
}

}  // namespace ptw

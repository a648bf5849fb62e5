#include <ptw/stone_game_iii.hpp>

namespace ptw {

dp::Answer StoneGameIII::answer(const dp::Ending& ending) {
  using namespace std::string_view_literals;
  if (ending.difference == 0) return "Tie"sv;
  return ending.difference > 0 ? "Alice"sv : "Bob"sv;
}

Result<StoneGameIII::Table> StoneGameIII::Table::fill(const StoneGameIII& game) {
  Table table(game.values_.size() + 1);
  for (Score i = game.values_.size(); i >= 0; --i) {
    table.values_[dp::toIndex(i)] = dp::bestValue(game, {i}, table);
  }
  return table;
}

std::optional<Score> StoneGameIII::Table::indexOf(State state) const {
  if (state.i < 0 || state.i >= size()) return std::nullopt;
  return size() - 1 - state.i;
}

}  // namespace ptw

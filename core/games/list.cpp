// The list of the games.
#include <ptw/can_i_win.hpp>
#include <ptw/coins.hpp>
#include <ptw/divisor_game.hpp>
#include <ptw/dp/game_type.hpp>
#include <ptw/flip_game.hpp>
#include <ptw/nim.hpp>
#include <ptw/nim_heaps.hpp>
#include <ptw/stone_game_ii.hpp>
#include <ptw/stone_game_iii.hpp>
#include <ptw/stone_game_vii.hpp>
#include <ptw/stone_game_viii.hpp>

namespace ptw::dp {

std::span<const GameType> games() {
  static constexpr std::array list{
      typeOf<Coins>(),    typeOf<StoneGameII>(), typeOf<StoneGameIII>(),  typeOf<StoneGameVII>(),
      typeOf<Nim>(),      typeOf<CanIWin>(),     typeOf<StoneGameVIII>(), typeOf<DivisorGame>(),
      typeOf<NimHeaps>(), typeOf<FlipGame>()};
  return list;
}

const GameType& gameNamed(std::string_view id) {
  return *std::ranges::find(games(), id, &GameType::id);
}

}  // namespace ptw::dp

// The list of the games. No shared C++ names one.
#include <ptw/can_i_win.hpp>
#include <ptw/coins.hpp>
#include <ptw/dp/game_type.hpp>
#include <ptw/nim.hpp>
#include <ptw/stone_game_ii.hpp>
#include <ptw/stone_game_iii.hpp>
#include <ptw/stone_game_vii.hpp>

namespace ptw::dp {

std::span<const GameType> games() {
  static constexpr std::array list{typeOf<Coins>(),        typeOf<StoneGameII>(),
                                   typeOf<StoneGameIII>(), typeOf<StoneGameVII>(),
                                   typeOf<Nim>(),          typeOf<CanIWin>()};
  return list;
}

const GameType& gameNamed(std::string_view id) {
  return *std::ranges::find(games(), id, &GameType::id);
}

}  // namespace ptw::dp

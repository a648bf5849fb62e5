// The games, in the order in which they are offered. No other shared C++ names one.
#pragma once

#include <ptw/can_i_win.hpp>
#include <ptw/coins.hpp>
#include <ptw/nim.hpp>
#include <ptw/stone_game_ii.hpp>
#include <ptw/stone_game_iii.hpp>
#include <ptw/stone_game_vii.hpp>

#include <tuple>

namespace ptw {

using Games = std::tuple<Coins, StoneGameII, StoneGameIII, StoneGameVII, Nim, CanIWin>;

}  // namespace ptw

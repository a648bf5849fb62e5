// The cases of those problems whose input is no row.
#pragma once

#include <ptw/judge/problem.hpp>

#include <limits>

namespace ptw::judge {

inline constexpr Score largestPile = std::numeric_limits<std::int32_t>::max();
inline constexpr Score highestTarget = 300;

Plan planForNim(const Problem& problem);
Plan planForCanIWin(const Problem& problem);

}  // namespace ptw::judge

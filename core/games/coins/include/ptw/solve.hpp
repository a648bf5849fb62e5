// Who wins a row of coins, by each of the methods.
#pragma once

#include <ptw/coins/method.hpp>
#include <ptw/dp/solve.hpp>

namespace ptw {

// By the linear method, which takes every row.
dp::Outcome solve(const Row& row);

Result<dp::Outcome> solve(const Row& row, Method method);

}  // namespace ptw

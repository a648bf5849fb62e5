// The five ways to solve a row, with their limits and costs.
#pragma once

#include <ptw/result.hpp>
#include <ptw/row.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

namespace ptw {

enum class Method : std::uint8_t { Recursion, Memo, Table, Rolling, Linear };

// The linear method has a lower limit for a trace, which keeps every step.
enum class Purpose : std::uint8_t { Solve, Trace };

std::size_t maxLength(Method method, Purpose purpose);

std::optional<InputError> checkLength(const Row& row, Method method, Purpose purpose);

// Doubles, since recursion soon outgrows every integer. Past 1,023 numbers its work is infinite.
struct Cost {
  double work = 0;    // calls, cells, or operations on the stack
  double memory = 0;  // values held at once
};

// The most that a row of this length can cost. Only the linear method's cost depends on the values.
Cost worstCost(Method method, std::size_t length);
Cost cost(Method method, const Row& row);

// The calls of plain recursion, to the last digit. Past the range of a long double, where they have
// hundreds of digits or more, they are written as "2^length - 1".
std::string recursionCalls(std::size_t length);

}  // namespace ptw

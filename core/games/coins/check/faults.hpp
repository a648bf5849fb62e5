// The programs that learners write: the right one, and those with one known Fault.
#pragma once

#include <ptw/coins/check_table.hpp>
#include <ptw/coins/square.hpp>
#include <ptw/row.hpp>

#include <array>
#include <cstdint>

namespace ptw::checking {

// What a program's cells hold: the mover's lead, or the mover's own total.
enum class Form : std::uint8_t { Lead, Totals };

enum class Fault : std::uint8_t {
  None,
  AddsBoth,
  AddsLeft,
  AddsRight,
  SubtractsBackwards,  // dp[i + 1][j] - nums[i]
  WrongDiagonal,
  RisesAfterDiagonal,  // i rises, with the whole diagonal set before the loop
  RisesWithDiagonal,   // i rises, and sets dp[i][i] as it goes
  Swapped,
  Min,
  GreedyTiesLeft,
  GreedyTiesRight,
  WrapsBeforeMax,  // 32-bit arithmetic
  WrapsAfterMax,   // wider arithmetic, stored in 32 bits
  StopsShort,      // never reaches the cell of the whole row
  KeepsStart,      // max(dp[i][j], left, right), or max(0, left, right)
};

struct Bug {
  Fault fault;
  Cause cause;
  bool inTotals;  // whether a program for totals can have it, and then prints a table of its own
};

// Those of one cause stand together.
inline constexpr std::array knownBugs{
    Bug{Fault::AddsBoth, Cause::Sign, false},
    Bug{Fault::AddsLeft, Cause::Sign, false},
    Bug{Fault::AddsRight, Cause::Sign, false},
    Bug{Fault::SubtractsBackwards, Cause::Sign, false},
    Bug{Fault::WrongDiagonal, Cause::BaseCase, true},
    Bug{Fault::RisesAfterDiagonal, Cause::Order, true},
    Bug{Fault::RisesWithDiagonal, Cause::Order, false},
    Bug{Fault::Swapped, Cause::Swapped, false},
    Bug{Fault::Min, Cause::Min, true},
    Bug{Fault::GreedyTiesLeft, Cause::Greedy, true},
    Bug{Fault::GreedyTiesRight, Cause::Greedy, true},
    Bug{Fault::WrapsBeforeMax, Cause::Overflow, true},
    Bug{Fault::WrapsAfterMax, Cause::Overflow, true},
    Bug{Fault::StopsShort, Cause::Unfilled, true},
    Bug{Fault::KeepsStart, Cause::Floor, true},
};

// Runs a program on the table that it starts with. WrongDiagonal leaves that table's diagonal.
Square runProgram(const Row& row, Form form, Fault fault, Square dp);

inline Square printedBy(const Row& row, Form form, Fault fault, double filler = 0) {
  return runProgram(row, form, fault, Square(row.size(), filler));
}

// What a right program works out for a cell past the diagonal, from what its table holds.
double recurrence(const Row& row, Form form, const Square& dp, Interval cell, double sum);

}  // namespace ptw::checking

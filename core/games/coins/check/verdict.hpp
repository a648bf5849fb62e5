// Weighs the evidence about one table: its fit in each convention, and the bugs that print it.
#pragma once

#include "bugs.hpp"
#include "meaning.hpp"

#include <ptw/coins/check_table.hpp>

#include <cstdint>
#include <vector>

namespace ptw::checking {

// From the weakest up. Of several things in an output that could be the table, the strongest is.
enum class Evidence : std::uint8_t { NoTable, CannotTell, Near, KnownBug, Right };

struct Verdict {
  Evidence evidence = Evidence::NoTable;
  Result<TableCheck> check = InputError{ErrorCode::TableShape};  // without its test row
  std::vector<Suspect> suspects{};
};

Verdict verdictOn(const RightTable& right, const OwnTable& table);

}  // namespace ptw::checking

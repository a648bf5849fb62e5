// Which of the known bugs print a table, to the last cell.
#pragma once

#include "faults.hpp"
#include "meaning.hpp"

#include <vector>

namespace ptw::checking {

struct Suspect {
  Form form;
  Bug bug;
};

// `found` holds the mover's values, and `laid` is the table that they came from.
std::vector<Suspect> bugsThatPrint(const RightTable& right, Form form, const Square& found,
                                   const LaidTable& laid);

// Each once, in the order of the enum.
std::vector<Cause> causesOf(const std::vector<Suspect>& suspects);

}  // namespace ptw::checking

// A Holder is a function or a table in which a program may keep the values of states.
#pragma once

#include "recording.hpp"

#include <cstddef>
#include <string>
#include <vector>

namespace ptw::diagnosis {

struct Holder {
  std::string name;
  bool isFunction = false;
  std::size_t keyCount = 0;
  // These are for a table: the variables that change while it is filled, and the lines that only
  // give its cells one value to start with.
  std::vector<std::string> variables{};
  std::vector<std::size_t> presetLines{};

  [[nodiscard]] bool owns(const Event& event) const;
};

// The likeliest comes first: functions that recurse, tables that build on their own cells, other
// tables, and functions that are merely called often.
std::vector<Holder> holdersOf(const Recording& recording);

}  // namespace ptw::diagnosis

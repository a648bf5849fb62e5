// A list is numbers with any separators between them. Its line breaks may wrap one row, set off a
// judge's counts, or part several rows.
#pragma once

#include "locate.hpp"
#include "selection.hpp"

#include <string_view>

namespace ptw::parsing {

// With `counted`, the first number is known to be a count.
Result<Selection> selectInList(std::string_view text, const Body& body, bool counted);

}  // namespace ptw::parsing

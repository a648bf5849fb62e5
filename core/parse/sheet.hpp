// A sheet is a grid that holds more than its values: headers, labels, an index, empty margins or
// further columns.
#pragma once

#include "selection.hpp"

#include <optional>
#include <string_view>

namespace ptw::parsing {

// None for a text that is a plain list, which may mix its separators and wrap its lines.
std::optional<Selection> selectInSheet(std::string_view text);

}  // namespace ptw::parsing

// Reads a printout by its numbers alone, so it needs to know no language's way to print a pair, a
// record or an array.
#pragma once

#include "tokens.hpp"

#include <optional>
#include <span>
#include <vector>

namespace ptw::parsing {

// The values among the tokens, however deep they lie, without those that are part of a label.
std::vector<Entry> valuesAmong(std::span<const Token> tokens);

// Each two numbers as one pair, unless one is left over. A word such as "null" is a whole cell.
std::optional<std::vector<Entry>> paired(std::span<const Entry> values);

}  // namespace ptw::parsing

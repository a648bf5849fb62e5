// A table whose cells are printed with their indices: a dictionary, or one assignment after
// another.
#pragma once

#include "tokens.hpp"

#include <optional>
#include <span>

namespace ptw::parsing {

// None unless the tokens hold such cells, all of them with room in a table for `size` numbers.
std::optional<OwnTable> keyedTable(std::string_view text, std::span<const Token> tokens,
                                   std::size_t size);

}  // namespace ptw::parsing

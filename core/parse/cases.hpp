// A judge's input: counts, each before its row, perhaps under a count of cases or above a closing
// 0.
#pragma once

#include "selection.hpp"
#include "split.hpp"

#include <optional>
#include <span>
#include <string_view>

namespace ptw::parsing {

bool isCountOf(std::string_view digits, std::size_t count);

// None unless the line breaks show that every count is one. A count that matches all that follows
// it wins over any other reading.
std::optional<Selection> selectCases(std::string_view text, std::span<const Piece> pieces);

// For pieces that are known to start with a count, wherever their lines break.
Result<Selection> selectCounted(std::string_view text, std::span<const Piece> pieces);

}  // namespace ptw::parsing

// Reads one whole number in any of its spellings: -7, +7, 7.0, 7L, 1_000, 1e9, 10^9, 2*10^9.
#pragma once

#include <ptw/result.hpp>
#include <ptw/row.hpp>

#include <string_view>

namespace ptw::parsing {

// One to three digits, then groups of three after commas or spaces: "25,000", "-1 500.00".
bool looksLikeThousands(std::string_view text);

Result<Score> readNumber(std::string_view text, Span span);

}  // namespace ptw::parsing

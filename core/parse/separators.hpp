// Decides which commas and spaces part two numbers, and which stand inside one.
#pragma once

#include "split.hpp"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace ptw::parsing {

// Beside semicolons or tabs a comma belongs to its number: "1,000; 3" is two pieces, not three.
void joinWithinCells(std::string_view text, std::vector<Piece>& pieces);

// The first place where the separators allow two readings. The gap before `pieces` plays no part.
std::optional<InputError> findAmbiguity(std::string_view text, std::span<const Piece> pieces);

}  // namespace ptw::parsing

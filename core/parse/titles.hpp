// The titles and labels that come before a row without brackets.
#pragma once

#include "locate.hpp"

#include <string_view>
#include <vector>

namespace ptw::parsing {

inline constexpr std::size_t maxTitles = 4;

// Whether a text stands for a value, and so is no title: a word such as "NaN", a spreadsheet's
// error, or a number behind a sign that folding has made a letter of, as in "±4".
bool looksLikeValue(std::string_view text);

// What follows any titles and a label such as "nums =".
Body afterTitles(std::string_view text, std::vector<Note>& notes);

}  // namespace ptw::parsing

// What a spreadsheet puts into its cells, and a reader of rows has no use for. Each function writes
// over folded text in place, so that every position stays.
#pragma once

#include <string>

namespace ptw::parsing {

// A label in quotes may run over several lines.
void joinQuotedLines(std::string& text);

// Leaves the 4 of "$4", "R$ 4" or "4 €". A sign beside no clear amount becomes a letter.
void blankCurrencies(std::string& text);

}  // namespace ptw::parsing

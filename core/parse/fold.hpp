// Folding turns UTF-8 into the ASCII that it means, so that later stages know only one minus sign,
// one comma and one space. Invisible characters are dropped, and "10⁹" becomes "10^9".
#pragma once

#include <ptw/result.hpp>

#include <optional>
#include <string>
#include <string_view>

namespace ptw::parsing {

std::string fold(std::string_view utf8);

// Folding makes all spaces alike. Where plain ones part the numbers of a text, this is the first
// number that a no-break space seems to hold together, as in "1 200".
std::optional<Span> findNoBreakThousands(std::string_view utf8);

// The bytes of `utf8` that a span of the folded text came from.
Span originalSpan(std::string_view utf8, Span folded);

}  // namespace ptw::parsing

// An Assignment is the decision which stretch of a text is the value of which field: by the name
// before it, or for bare numbers by their order and their lines.
#pragma once

#include <ptw/dp/input.hpp>
#include <ptw/parse.hpp>

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace ptw::parsing {

// For each field, where its value stands, if it is given.
using Assignment = std::vector<std::optional<Span>>;

// Takes folded text.
Result<Assignment> assign(std::string_view text, std::span<const dp::Field> fields,
                          std::vector<Note>& notes);

}  // namespace ptw::parsing

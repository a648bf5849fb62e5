// Cuts a text at its words. Each piece is Labelled: a word, and all that follows up to the next
// one.
#pragma once

#include <ptw/dp/input.hpp>

#include <cstddef>
#include <string_view>

namespace ptw::parsing {

struct Labelled {
  Span label;  // empty for what stands before the first word
  Span rest;
  Span value;  // the rest without its punctuation; empty if it has no digit
};

// The piece of a folded text that starts at `begin`. The next one starts where its rest ends.
Labelled labelledAt(std::string_view text, std::size_t begin);

// Capitals and underscores make no difference.
bool isNameOf(std::string_view word, const dp::Field& field);

}  // namespace ptw::parsing

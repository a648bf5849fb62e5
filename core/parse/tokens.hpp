// Cuts what a program printed into Tokens, and nests them by their brackets.
#pragma once

#include <ptw/own_table.hpp>
#include <ptw/result.hpp>

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace ptw::parsing {

struct Token {
  enum class Kind : std::uint8_t {
    Value,  // a number, a pair of them in round brackets, or a word that programs print for none
    Word,
    Assign,  // ":", "=" or an arrow
    LineBreak,
    List,       // in any kind of brackets
    Subscript,  // the [0] of dp[0]
  };

  Kind kind = Kind::Word;
  Span span;
  Entry entry{};               // of a Value
  std::vector<Token> items{};  // of a List or a Subscript
};

// A Value's entry. A List of two values is a pair too.
std::optional<Entry> entryOf(const Token& token);

// Takes folded text. It stops once it has more than a table of `size` lines could need.
std::vector<Token> tokensOf(std::string_view text, std::size_t size);

}  // namespace ptw::parsing

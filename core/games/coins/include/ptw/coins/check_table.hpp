// Holds someone's own table against the right one, and names the bug that explains it. It calls a
// table wrong only on evidence. Otherwise it refuses, with the reason why it cannot tell.
#pragma once

#include <ptw/coins/convention.hpp>
#include <ptw/coins/square.hpp>
#include <ptw/own_table.hpp>
#include <ptw/result.hpp>
#include <ptw/row.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace ptw {

inline constexpr std::size_t maxCheckedLength = 1'000;

enum class Cause : std::uint8_t {
  Sign,
  BaseCase,
  Order,
  Swapped,
  Min,
  Greedy,
  Overflow,
  SharedRows,  // every line is the same list
  Unfilled,    // a loop's bounds leave out cells that are needed
  Floor,       // the best result starts at 0 or at another value that a lead can lie below
};

struct TableCheck {
  Convention convention;
  // Both in the convention's meaning; of a pair, the part that differs, or else the first. A cell
  // that a memo never visited has noNumber in both.
  Square found;
  Square expected;
  std::size_t unvisited = 0;
  bool diagonalUnvisited = false;
  std::optional<Interval> firstWrong;  // in the order of FillOrder by length; none if it is right

  // Each bug that prints just this table. For a right table, those that this row fails to expose.
  std::vector<Cause> suspects;

  // For a right table: another meaning, in which a program with one of the suspects prints it too.
  std::optional<Meaning> wrongAs;

  // Unless one bug is named: a row on which each suspect gives a wrong answer, and is named.
  std::optional<Row> testRow;

  // None where no known bug fits, and where several do.
  [[nodiscard]] std::optional<Cause> cause() const {
    return firstWrong && suspects.size() == 1 ? std::optional(suspects.front()) : std::nullopt;
  }
};

Result<TableCheck> checkTable(const Row& row, const OwnTable& table);

// Finds the table among whatever else a program printed. The span of an error counts bytes.
Result<TableCheck> checkTable(const Row& row, std::string_view utf8);

}  // namespace ptw

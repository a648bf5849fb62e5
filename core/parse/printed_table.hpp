// A Printout is all that a program printed. Somewhere in it stands the table: as nested lists, as
// lines of values, or as cells with their indices.
#pragma once

#include "tokens.hpp"

#include <ptw/own_table.hpp>
#include <ptw/result.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ptw::parsing {

// Something in a printout that could be the table.
struct Candidate {
  OwnTable table;
  Span span;             // in the folded text
  bool isGuess = false;  // its lines have different labels, and may not belong together
};

class Printout {
 public:
  enum class Reading : std::uint8_t {
    ByStructure,  // brackets, labels and indices say where each value belongs
    ByNumbers,    // only the numbers count, and the lines that they stand on
  };

  // For a row of `size` numbers. The text must outlive it.
  Printout(std::string_view utf8, std::size_t size, Reading reading);

  // Visits each thing that could be the table, the likeliest first.
  void forEachCandidate(const std::function<void(const Candidate&)>& visit) const;

  // The first thing among numbers that is none: a typo, or the "..." of a shortened print.
  [[nodiscard]] std::optional<InputError> obstacle() const { return obstacle_; }

  // How the likeliest table falls short of the size that the row needs.
  [[nodiscard]] InputError wrongShape() const;

 private:
  struct Line {
    Span span;
    std::vector<Entry> entries;
  };
  // Lines that belong together: those of one list, or those with the same kind of label.
  using Block = std::vector<Line>;

  std::optional<Line> lineOf(std::span<const Token> tokens);
  void findLists(std::span<const Token> tokens);
  void findLines(std::span<const Token> tokens);
  void findByNumbers(std::span<const Token> tokens);
  void noteObstacle(const Token& word);

  std::string_view utf8_;
  std::string text_;  // folded
  std::size_t size_;
  std::vector<Block> blocks_;  // those of lines, and then those of lists
  std::size_t lineBlocks_ = 0;
  Block mixed_;  // all the lines, if they have more than one label
  std::optional<OwnTable> keyed_;
  std::optional<InputError> obstacle_;
};

}  // namespace ptw::parsing

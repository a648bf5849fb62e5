// A Quiz takes a learner through one row. It asks for the winner; then, for each cell past the
// diagonal, for its sources and its value; and then for each move that leaves a choice.
#pragma once

#include <ptw/review.hpp>
#include <ptw/table.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

namespace ptw {

// Once every question is answered, there is only the summary.
enum class Question : std::uint8_t { Winner, Sources, Value, Move, Summary };

struct Quiz {
  std::size_t questionCount = 0;
  std::size_t firstMove = 0;  // the index of the first question after the table
  Question question = Question::Winner;
  std::optional<Cell> cell;  // the one that the question is about
  End answer = End::Left;    // to a Move; the left end where both are right
  std::size_t filled = 0;    // how many steps of the table are done
  Review game;
};

// The quiz once so many questions are done with. `line` has an end for each Move among them.
Quiz quizAfter(const Table& table, std::size_t answered, std::span<const End> line);

}  // namespace ptw

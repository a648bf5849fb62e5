// The order in which the cells of the table are filled. Every order starts with the diagonal.
// Steps and cells are computed from each other, so that 50 million steps need no list.
#pragma once

#include <ptw/coins/interval.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>

namespace ptw {

enum class Order : std::uint8_t {
  Length,   // shorter intervals first, left to right
  Rows,     // i falling, j rising
  Columns,  // j rising, i falling
  TopDown,  // i rising, j rising: the one that fails
};

class FillOrder {
 public:
  explicit FillOrder(std::size_t rowLength, Order order = Order::Length)
      : rowLength_(rowLength), order_(order) {}

  [[nodiscard]] std::size_t size() const { return intervalCount(rowLength_); }
  [[nodiscard]] Interval at(std::size_t step) const;
  [[nodiscard]] std::size_t stepOf(Interval interval) const;

  // The first step that would read a cell which is still empty.
  [[nodiscard]] std::optional<std::size_t> blockedStep() const;

  // Such a cell, if this step would read one.
  [[nodiscard]] std::optional<Interval> emptySource(std::size_t step) const;

  // The rolling method keeps the table in one array, in which d[i] holds the latest interval that
  // starts at i. This is that interval once a step by length is done. The slot must have been
  // written.
  [[nodiscard]] Interval heldInArray(std::size_t step, std::size_t slot) const;

 private:
  std::size_t rowLength_;
  Order order_;
};

}  // namespace ptw

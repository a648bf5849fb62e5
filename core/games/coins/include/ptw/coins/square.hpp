// A Square has a number for each interval of a row. Unlike a Table, its numbers may be wrong.
#pragma once

#include <ptw/coins/interval.hpp>

#include <cstddef>
#include <vector>

namespace ptw {

class Square {
 public:
  Square() = default;
  Square(std::size_t size, double filler) : size_(size), cells_(size * size, filler) {}

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const std::vector<double>& cells() const { return cells_; }  // line by line
  double operator[](Interval cell) const { return cells_[cell.i * size_ + cell.j]; }
  double& operator[](Interval cell) { return cells_[cell.i * size_ + cell.j]; }

 private:
  std::size_t size_ = 0;
  std::vector<double> cells_;
};

}  // namespace ptw

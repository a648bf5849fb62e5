// Diagonals are the values of a Triangle. A diagonal is all the states of one length, and depends
// only on the diagonal before it. So a large table keeps every k-th, and works a value out again
// from the nearest kept one: 10,000 numbers take 6 MB instead of 400.
#pragma once

#include <ptw/dp/triangle.hpp>

#include <functional>
#include <vector>

namespace ptw::dp {

// Doubles hold every Score exactly and, unlike 64-bit integers, have a vector maximum in
// WebAssembly.
using Diagonal = std::vector<double>;

// It is filled when it is first read, or before that in slices.
class Diagonals : public Triangle {
 public:
  // Turns the values of neighbouring states of length `from`, of which the first starts at `first`,
  // into those of length `to`. Those are `to - from` fewer.
  using Lengthen =
      std::function<void(Diagonal& values, std::size_t first, std::size_t from, std::size_t to)>;

  // `singles` are the values of the states of one number.
  Diagonals(Diagonal singles, Lengthen lengthen);

  void fillTo(double share) const;

  Score operator()(Ends ends) const;
  // For many states, it is far cheaper than asking for each.
  [[nodiscard]] std::vector<Score> values(std::span<const StateId> states) const;
  // Of the kept diagonals.
  [[nodiscard]] Score magnitude() const;

 private:
  // The values of the states of one length that start from `first` to `last`.
  [[nodiscard]] Diagonal read(std::size_t length, std::size_t first, std::size_t last) const;

  Lengthen lengthen_;
  std::size_t stride_;
  mutable std::vector<Diagonal> kept_;  // kept_[k] is for the length k * stride_ + 1
};

}  // namespace ptw::dp

#include <ptw/diagonal.hpp>

#include "lengthen.hpp"

#include <limits>

namespace ptw {
namespace {

template <typename Lane>
std::vector<Lane> twice(const Row& row) {
  std::vector<Lane> lanes(2 * (row.size() + slack));
  for (std::size_t i = 0; i < row.size(); ++i) {
    lanes[i] = lanes[row.size() + slack + i] = static_cast<Lane>(row[i]);
  }
  return lanes;
}

}  // namespace

Diagonal::Diagonal(const Row& row) : rowLength_(row.size()) {
  if (row.magnitude() <= std::numeric_limits<std::int32_t>::max()) {
    narrow_ = twice<std::int32_t>(row);
  } else {
    wide_ = twice<double>(row);
  }
}

void Diagonal::lengthenTo(std::size_t length) {
  if (length <= length_) return;
  const std::size_t half = rowLength_ + slack;
  if (narrow_.empty()) {
    lengthen(wide_.data(), size(), &wide_[half], length_, length);
  } else {
    lengthen(narrow_.data(), size(), &narrow_[half], length_, length);
  }
  length_ = length;
}

}  // namespace ptw

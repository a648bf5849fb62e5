// An OwnTable is the table of someone's own program, indexed as that program indexes it. It says
// nothing yet of which cell is about which interval, or of what the values mean.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace ptw {

inline constexpr double noNumber = std::numeric_limits<double>::quiet_NaN();

struct Entry {
  enum class Kind : std::uint8_t {
    Absent,  // the table has no such place
    Exact,
    Rounded,  // it has lost digits, or is not whole
    Boolean,
    NotANumber,  // as arithmetic on an empty cell gives it
  };

  Kind kind = Kind::Absent;
  // A double, because programs also store infinities. A word such as "None" is noNumber.
  double value = noNumber;
  std::optional<double> second{};  // of a pair
};

// Its lines may differ in length.
using OwnTable = std::vector<std::vector<Entry>>;

}  // namespace ptw

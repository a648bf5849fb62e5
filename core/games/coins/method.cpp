#include <ptw/coins/method.hpp>

#include <ptw/coins.hpp>
#include <ptw/coins/linear.hpp>

#include <cmath>
#include <cstdlib>

namespace ptw {

// At their limits, both trees have about 4,000 calls.
std::size_t maxLength(Method method, Purpose purpose) {
  switch (method) {
    case Method::Recursion: return 12;
    case Method::Memo: return 64;
    case Method::Table:
    case Method::Rolling: return Coins::Table::maxLength;
    case Method::Linear: return purpose == Purpose::Solve ? maxRowLength : Coins::Table::maxLength;
  }
  std::abort();
}

std::optional<InputError> checkLength(const Row& row, Method method, Purpose purpose) {
  const std::size_t limit = maxLength(method, purpose);
  if (row.size() <= limit) return std::nullopt;
  return InputError{ErrorCode::TooLongForMethod, {}, limit};
}

Cost worstCost(Method method, std::size_t length) {
  const auto n = static_cast<double>(length);
  const double cells = n * (n + 1) / 2;
  switch (method) {
    case Method::Recursion: return {std::ldexp(1.0, static_cast<int>(length)) - 1, n};
    // Every cell off the diagonal makes two calls; the call stack comes on top of the table.
    case Method::Memo: return {1 + 2 * (cells - n), cells + n};
    case Method::Table: return {cells, cells};
    case Method::Rolling: return {cells, n};
    case Method::Linear: return {2 * n, n};
  }
  std::abort();
}

Cost cost(Method method, const Row& row) {
  return method == Method::Linear ? linearCost(row) : worstCost(method, row.size());
}

// Floating point holds a power of two exactly. None ends in 0, so taking 1 off changes one digit.
std::string recursionCalls(std::size_t length) {
  const long double power = std::ldexp(1.0L, static_cast<int>(length));
  if (std::isinf(power)) return "2^" + std::to_string(length) + " - 1";
  std::string digits = std::to_string(power);
  digits.resize(digits.find_first_not_of("0123456789"));
  --digits.back();
  return digits;
}

}  // namespace ptw

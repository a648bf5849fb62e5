#include <ptw/coins/fill_order.hpp>

#include <ptw/result.hpp>

#include <cmath>
#include <cstdlib>

namespace ptw {
namespace {

// An item of a triangle whose lines hold 1, 2, 3… items. Above the diagonal, rows from the bottom
// and columns from the left are such lines. The other two orders are, when counted from their end.
struct Item {
  std::size_t line;
  std::size_t offset;
};

// A double's square root is exact enough for this far beyond the largest table.
Item itemAt(std::size_t index) {
  const double root = std::sqrt(8 * static_cast<double>(index) + 1);
  const auto line = static_cast<std::size_t>((root - 1) / 2);
  return {line, index - intervalCount(line)};
}

std::size_t indexOf(Item item) { return intervalCount(item.line) + item.offset; }

}  // namespace

Interval FillOrder::at(std::size_t step) const {
  if (step < rowLength_) return {step, step};

  const std::size_t last = rowLength_ - 1;
  const Item forwards = itemAt(step - rowLength_);
  const Item backwards = itemAt(size() - 1 - step);
  switch (order_) {
    case Order::Length: return {backwards.line - backwards.offset, last - backwards.offset};
    case Order::Rows: return {last - 1 - forwards.line, last - forwards.line + forwards.offset};
    case Order::Columns: return {forwards.line - forwards.offset, forwards.line + 1};
    case Order::TopDown: return {last - 1 - backwards.line, last - backwards.offset};
  }
  std::abort();
}

std::size_t FillOrder::stepOf(Interval interval) const {
  const auto [i, j] = interval;
  if (i == j) return i;

  const std::size_t last = rowLength_ - 1;
  switch (order_) {
    case Order::Length: return size() - 1 - indexOf({last - (j - i), last - j});
    case Order::Rows: return rowLength_ + indexOf({last - 1 - i, j - i - 1});
    case Order::Columns: return rowLength_ + indexOf({j - 1, j - 1 - i});
    case Order::TopDown: return size() - 1 - indexOf({last - 1 - i, last - j});
  }
  std::abort();
}

std::optional<Interval> FillOrder::emptySource(std::size_t step) const {
  const Interval interval = at(step);
  if (interval.length() == 1) return std::nullopt;
  for (const End end : {End::Left, End::Right}) {
    if (stepOf(interval.without(end)) > step) return interval.without(end);
  }
  return std::nullopt;
}

std::optional<std::size_t> FillOrder::blockedStep() const {
  // The other orders are sound, and searching their 50 million steps would take seconds.
  if (order_ != Order::TopDown) return std::nullopt;
  for (std::size_t step = 0; step < size(); ++step) {
    if (emptySource(step)) return step;
  }
  return std::nullopt;
}

Interval FillOrder::heldInArray(std::size_t step, std::size_t slot) const {
  const Interval written = at(step);
  const std::size_t length = slot <= written.i ? written.length() : written.length() - 1;
  return {slot, std::min(slot + length, rowLength_) - 1};
}

}  // namespace ptw

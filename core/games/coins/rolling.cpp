#include <ptw/rolling.hpp>

#include <ptw/fill_order.hpp>

#include <algorithm>
#include <utility>

namespace ptw {

Score rollingLead(const Row& row) {
  Diagonal leads(row);
  leads.lengthenTo(row.size());
  return leads[0];
}

RollingTrace::RollingTrace(Row row) : row_(std::move(row)), leads_(row_) {}

Cell RollingTrace::at(std::size_t step) {
  const Interval interval = FillOrder(row_.size()).at(step);
  if (leads_.length() > 1 && leads_.length() >= interval.length()) leads_ = Diagonal(row_);
  leads_.lengthenTo(interval.length() - 1);
  // The pass has only written below interval.i so far, so the array before it serves as it is.
  return workOut(row_, interval, [this](Interval rest) { return leads_[rest.i]; });
}

Interval RollingTrace::held(std::size_t step, std::size_t slot) const {
  const Interval written = FillOrder(row_.size()).at(step);
  const std::size_t length = slot <= written.i ? written.length() : written.length() - 1;
  return {slot, std::min(slot + length, row_.size()) - 1};
}

}  // namespace ptw

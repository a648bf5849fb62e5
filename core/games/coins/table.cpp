#include <ptw/table.hpp>

#include "lengthen.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace ptw {
namespace {

constexpr std::size_t cellsKeptWhole = std::size_t{1} << 17;
constexpr std::size_t maxStride = 63;

// Odd, so that intervals of both odd and even length are among those kept.
std::size_t strideFor(std::size_t rowLength) {
  return std::min((intervalCount(rowLength) / cellsKeptWhole) | 1U, maxStride);
}

}  // namespace

Result<Table> Table::fill(const Row& row) {
  if (row.size() > maxLength) return InputError{ErrorCode::TooLongForMethod, {}, maxLength};
  return std::move(TableFiller(row).table());
}

Table::Table(Row row)
    : row_(std::move(row)),
      numbers_(row_.size() + slack),
      stride_(strideFor(row_.size())),
      kept_((row_.size() - 1) / stride_ + 1) {
  for (std::size_t i = 0; i < row_.size(); ++i) numbers_[i] = static_cast<double>(row_[i]);
}

void TableFiller::fillTo(double share) {
  const std::size_t rowLength = table_.row_.size();
  const double remaining = (1 - share) * static_cast<double>(intervalCount(rowLength));
  for (; done_ < table_.kept_.size(); ++done_) {
    const std::size_t length = done_ * table_.stride_ + 1;
    if (static_cast<double>(intervalCount(rowLength - length + 1)) < remaining) return;
    diagonal_.lengthenTo(length);
    std::vector<double>& kept = table_.kept_[done_] = std::vector<double>(diagonal_.size());
    for (std::size_t i = 0; i < kept.size(); ++i) {
      const Score lead = diagonal_[i];
      kept[i] = static_cast<double>(lead);
      table_.magnitude_ = std::max(table_.magnitude_, std::abs(lead));
    }
  }
}

void Table::read(Stretch& stretch, std::size_t length, std::size_t first, std::size_t last) const {
  const std::size_t missing = (length - 1) % stride_;
  const bool serves = stretch.length <= length && stretch.length >= length - missing &&
                      stretch.first <= first &&
                      last + length - stretch.length < stretch.first + stretch.count;
  if (!serves) {
    const std::vector<double>& nearest = kept_[(length - 1) / stride_];
    const std::size_t margin = stretch.count == 0 ? 0 : stride_;
    stretch.length = length - missing;
    stretch.first = first - std::min(first, margin);
    stretch.count = std::min(last + 1 + missing + margin, nearest.size()) - stretch.first;
    stretch.leads = std::vector<double>(stretch.count + slack);
    std::copy_n(&nearest[stretch.first], stretch.count, stretch.leads.begin());
  }
  lengthen(stretch.leads.data(), stretch.count, &numbers_[stretch.first], stretch.length, length);
  stretch.count -= length - stretch.length;
  stretch.length = length;
}

Score Table::lead(Interval interval) const { return cell(interval).lead; }

Cell Table::cell(Interval interval) const {
  Stretch rests;
  if (interval.length() > 1) read(rests, interval.length() - 1, interval.i, interval.i + 1);
  return workOut(row_, interval, [&](Interval rest) { return rests[rest.i]; });
}

}  // namespace ptw

// What the right table holds in each Meaning.
#pragma once

#include "faults.hpp"
#include "layout.hpp"

#include <ptw/coins/convention.hpp>
#include <ptw/row.hpp>

#include <span>
#include <utility>

namespace ptw::checking {

// Each meaning is a way to write down either leads or totals.
Form formOf(Meaning meaning);

// A rare one explains a table only if the table is right in it.
constexpr bool isRare(Meaning meaning) { return meaning >= Meaning::OpponentLead; }

// Those that a table's cells could have: they are pairs, or they are not.
std::span<const Meaning> meaningsFor(const LaidTable& laid);

class RightTable {
 public:
  // The row must outlive it.
  explicit RightTable(const Row& row);

  [[nodiscard]] const Row& row() const { return *row_; }
  [[nodiscard]] const Square& in(Form form) const { return form == Form::Lead ? leads_ : totals_; }

  // What a table has in a cell, and what it should have. Of a pair, the part that differs.
  [[nodiscard]] std::pair<double, double> compare(const LaidTable& laid, Meaning meaning,
                                                  Interval cell) const;

  // Whether the two totals of each pair that is filled in share out the numbers of its cell.
  [[nodiscard]] bool pairsAddUp(const LaidTable& laid) const;

  // A table as a program would hold it that keeps the mover's lead or total instead.
  [[nodiscard]] Square forMover(const LaidTable& laid, Meaning meaning) const;

 private:
  [[nodiscard]] double sumOf(Interval cell) const { return 2 * totals_[cell] - leads_[cell]; }

  // Turns the mover's value into that of a meaning, and back.
  [[nodiscard]] double translate(double value, Meaning meaning, Interval cell) const;

  const Row* row_;
  Square leads_;
  Square totals_;
};

}  // namespace ptw::checking

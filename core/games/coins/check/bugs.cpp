#include "bugs.hpp"

#include <algorithm>

namespace ptw::checking {
namespace {

bool areSame(const Square& a, const Square& b) {
  return everyInterval(a.size(), [&](Interval cell) { return same(a[cell], b[cell]); });
}

// A loop's bounds leave out whole lines, columns or diagonals of the cells past the base cases.
class LeftOut {
 public:
  explicit LeftOut(const LaidTable& laid)
      : lines_(laid.values.size(), true), columns_(lines_), diagonals_(lines_) {
    everyInterval(laid.values.size(), [&](Interval cell) {
      if (cell.i == cell.j || laid.isBlank(cell)) return true;
      lines_[cell.i] = columns_[cell.j] = diagonals_[cell.j - cell.i] = false;
      return true;
    });
  }

  [[nodiscard]] bool has(Interval cell) const {
    return lines_[cell.i] || columns_[cell.j] || (cell.i < cell.j && diagonals_[cell.j - cell.i]);
  }

 private:
  std::vector<bool> lines_;
  std::vector<bool> columns_;
  std::vector<bool> diagonals_;
};

// Whether some cells were left out, and all the others follow from what the table holds.
bool stopsShort(const Row& row, Form form, const Square& found, const LaidTable& laid) {
  const LeftOut leftOut(laid);
  bool lacksCell = laid.isBlank(wholeOf(row));
  for (std::size_t i = 0; i < row.size(); ++i) {
    double sum = 0;
    for (std::size_t j = i; j < row.size(); ++j) {
      sum += static_cast<double>(row[j]);
      if (same(found[{i, j}], i == j ? sum : recurrence(row, form, found, {i, j}, sum))) continue;
      // A base case goes missing only with the whole line of the answer.
      if (!laid.isBlank({i, j}) || !leftOut.has({i, j}) || (i == j && i > 0)) return false;
      lacksCell = true;
    }
  }
  return lacksCell && laid.tidy && !laid.spoilt && row.size() > 1;
}

bool reproduces(const RightTable& right, const Suspect& suspect, const Square& found,
                const LaidTable& laid) {
  const Form form = suspect.form;
  const Bug& bug = suspect.bug;
  const Row& row = right.row();
  const auto printsFrom = [&](double filler) {
    return areSame(printedBy(row, form, bug.fault, filler), found);
  };
  if (bug.cause == Cause::Unfilled) return stopsShort(row, form, found, laid);
  // A floor of 0 under totals is no bug until a negative number makes it show.
  if (bug.cause == Cause::Floor && areSame(right.in(form), found)) {
    return form == Form::Lead && printsFrom(0);
  }
  if (printsFrom(0)) return true;
  // Any wrong diagonal will do, if the rest follows from it.
  if (bug.cause == Cause::BaseCase) {
    return !areSame(right.in(form), found) &&
           areSame(runProgram(row, form, bug.fault, found), found);
  }
  if (bug.cause == Cause::Floor) return printsFrom(laid.filler);
  // The wrong order reads what the table started with.
  return bug.cause == Cause::Order && (printsFrom(laid.filler) || printsFrom(noNumber));
}

}  // namespace

std::vector<Suspect> bugsThatPrint(const RightTable& right, Form form, const Square& found,
                                   const LaidTable& laid) {
  std::vector<Suspect> suspects;
  for (const Bug& bug : knownBugs) {
    const Suspect suspect{form, bug};
    if ((form == Form::Lead || bug.inTotals) && reproduces(right, suspect, found, laid)) {
      suspects.push_back(suspect);
    }
  }
  return suspects;
}

std::vector<Cause> causesOf(const std::vector<Suspect>& suspects) {
  std::vector<Cause> causes(suspects.size());
  std::ranges::transform(suspects, causes.begin(), [](const Suspect& it) { return it.bug.cause; });
  std::ranges::sort(causes);
  causes.erase(std::ranges::unique(causes).begin(), causes.end());
  return causes;
}

}  // namespace ptw::checking

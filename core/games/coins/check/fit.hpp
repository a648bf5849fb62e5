// A Fit says how well a table agrees with the right one, in one convention.
#pragma once

#include "layout.hpp"
#include "meaning.hpp"

#include <cstddef>
#include <vector>

namespace ptw::checking {

class Fit {
 public:
  // Both tables must outlive it.
  Fit(const RightTable& right, const LaidTable& laid, Meaning meaning);

  [[nodiscard]] const LaidTable& laid() const { return *laid_; }
  [[nodiscard]] Meaning meaning() const { return meaning_; }
  [[nodiscard]] std::size_t rightCount() const { return all_.right; }
  [[nodiscard]] std::size_t blankCount() const { return all_.blank; }

  // Whether a cell is one of those that a whole kind of memo leaves out: the base cases, or the
  // opponent's turns where it looks two moves ahead.
  [[nodiscard]] bool isSkipped(Interval cell) const { return skipped_[cell.j - cell.i]; }

  // Every cell is right, or is skipped.
  [[nodiscard]] bool isRight() const { return all_.wrong + all_.blank == 0; }

  // No cell holds a wrong value, but some hold none.
  [[nodiscard]] bool isRightWhereFilled() const {
    return all_.wrong == 0 && rightPastDiagonal_ > 0 && laid_->tidy;
  }
  [[nodiscard]] bool hasAnswer() const { return hasAnswer_; }

  // So much is right that the program must have meant this convention.
  [[nodiscard]] bool isNear() const { return near_; }

 private:
  struct Tally {
    std::size_t right = 0;
    std::size_t blank = 0;
    std::size_t wrong = 0;
    bool allBlank = true;
  };

  const LaidTable* laid_;
  Meaning meaning_;
  std::vector<bool> skipped_;  // for each diagonal
  Tally all_;                  // without the skipped cells
  std::size_t rightPastDiagonal_ = 0;
  bool hasAnswer_ = false;
  bool near_ = false;
};

}  // namespace ptw::checking

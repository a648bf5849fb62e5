#include "verdict.hpp"

#include "fit.hpp"

#include <algorithm>
#include <iterator>

namespace ptw::checking {
namespace {

using Fits = std::vector<Fit>;

Verdict cannotTell(ErrorCode why) { return {Evidence::CannotTell, InputError{why}}; }

// `isUnvisited(Interval)` is asked about the cells that differ.
template <typename IsUnvisited>
TableCheck overlay(const RightTable& right, const Fit& fit, IsUnvisited isUnvisited) {
  const std::size_t size = right.row().size();
  TableCheck check;
  check.convention = {fit.meaning(), fit.laid().layout};
  check.found = check.expected = Square(size, noNumber);
  check.diagonalUnvisited = fit.isSkipped({0, 0}) && isUnvisited(Interval{0, 0});
  everyInterval(size, [&](Interval cell) {
    const auto [found, expected] = right.compare(fit.laid(), fit.meaning(), cell);
    if ((found != expected || fit.isSkipped(cell)) && isUnvisited(cell)) {
      ++check.unvisited;
      return true;
    }
    check.found[cell] = found;
    check.expected[cell] = expected;
    if (found != expected && !check.firstWrong) check.firstWrong = cell;
    return true;
  });
  return check;
}

// Adds the bugs that print a table just as it stands, in the first of the two forms that has any.
void addLookalikes(const RightTable& right, const LaidTable& laid, TableCheck& check,
                   std::vector<Suspect>& suspects) {
  for (const Meaning other : {Meaning::Lead, Meaning::Total}) {
    const Square& rightValues = right.in(formOf(other));
    const auto isRight = [&](Interval cell) { return laid.values[cell] == rightValues[cell]; };
    if (laid.seconds || everyInterval(laid.values.size(), isRight)) continue;
    const auto others = bugsThatPrint(right, formOf(other), laid.values, laid);
    if (others.empty()) continue;
    if (!check.wrongAs) check.wrongAs = other;
    std::ranges::copy(others, std::back_inserter(suspects));
    return;
  }
}

// `usual` is the same table in the most common layout that it has room for.
Verdict acquit(const RightTable& right, const Fit& fit, const LaidTable& usual) {
  const LaidTable& laid = fit.laid();
  TableCheck check = overlay(right, fit, [](Interval) { return true; });
  const Form form = formOf(fit.meaning());
  std::vector<Suspect> suspects = bugsThatPrint(right, form, right.in(form), laid);
  // The cells that a memo skips are no sign of a loop that stops short.
  if (check.unvisited > 0) {
    std::erase_if(suspects, [](const Suspect& it) { return it.bug.cause == Cause::Unfilled; });
  }

  addLookalikes(right, laid, check, suspects);
  if (&usual != &laid && usual.tidy) addLookalikes(right, usual, check, suspects);
  check.suspects = causesOf(suspects);
  return {Evidence::Right, std::move(check), std::move(suspects)};
}

bool canAccuse(const Fit& fit) { return fit.laid().isCredible() && !isRare(fit.meaning()); }

std::vector<Suspect> bugsBehind(const RightTable& right, const Fit& fit, bool isMemo) {
  if (!canAccuse(fit) || (isMemo && !fit.isSkipped({0, 0}))) return {};
  // The known bugs are held against the first of each pair, so the second must follow from that.
  if (!right.pairsAddUp(fit.laid())) return {};
  const Form form = formOf(fit.meaning());
  Square found = right.forMover(fit.laid(), fit.meaning());
  for (std::size_t i = 0; isMemo && i < found.size(); ++i) found[{i, i}] = right.in(form)[{i, i}];
  return bugsThatPrint(right, form, found, fit.laid());
}

// A memo's empty diagonal is taken to be right only if no bug prints the table as it stands.
std::optional<Verdict> findKnownBug(const RightTable& right, const Fits& fits) {
  for (const bool isMemo : {false, true}) {
    for (const Fit& fit : fits) {
      auto suspects = bugsBehind(right, fit, isMemo);
      if (suspects.empty()) continue;
      // Another bug may print the same cells, as totals.
      for (const Fit& other : fits) {
        if (&other == &fit || &other.laid() != &fit.laid() || other.meaning() != Meaning::Total)
          continue;
        std::ranges::copy(bugsBehind(right, other, isMemo), std::back_inserter(suspects));
      }
      TableCheck check =
          overlay(right, fit, [&](Interval cell) { return isMemo && cell.i == cell.j; });
      check.suspects = causesOf(suspects);
      return Verdict{Evidence::KnownBug, std::move(check), std::move(suspects)};
    }
  }
  return std::nullopt;
}

bool hasSharedRows(const OwnTable& table) {
  const auto equal = [](const Entry& a, const Entry& b) { return same(a.value, b.value); };
  const auto isFirst = [&](const auto& line) { return std::ranges::equal(line, table[0], equal); };
  const auto isFiller = [&](const Entry& entry) { return equal(entry, table[0][0]); };
  return table.size() > 1 && std::ranges::all_of(table, isFirst) &&
         !std::ranges::all_of(table[0], isFiller);
}

Verdict sharedRows(const RightTable& right, const Fits& fits) {
  // As leads or as totals, whichever it is nearer to.
  const auto usual = std::span(fits).first(2);
  const Fit& fit = *std::ranges::max_element(usual, {}, &Fit::rightCount);
  TableCheck check = overlay(right, fit, [](Interval) { return false; });
  check.suspects = {Cause::SharedRows};
  return {Evidence::KnownBug, std::move(check)};
}

bool holdsOnlyBits(const LaidTable& laid) {
  return everyInterval(laid.values.size(), [&](Interval cell) {
    return laid.values[cell] == 0 || laid.values[cell] == 1;
  });
}

Verdict nearest(const RightTable& right, const Fits& fits) {
  const Fit* best = nullptr;
  for (const Fit& fit : fits) {
    if (!fit.isNear() || !canAccuse(fit)) continue;
    if (best == nullptr || fit.rightCount() > best->rightCount()) best = &fit;
  }
  // In a reading that fits better, other cells would be the wrong ones.
  const auto fitsBetter = [&](const Fit& fit) {
    return fit.laid().isCredible() && fit.isNear() && fit.rightCount() > best->rightCount();
  };
  if (best == nullptr || std::ranges::any_of(fits, fitsBetter)) {
    const LaidTable& usual = fits.front().laid();
    const bool bits = holdsOnlyBits(usual) && std::ranges::count(usual.values.cells(), 1) > 0;
    return cannotTell(bits ? ErrorCode::TableOfBooleans : ErrorCode::TableUnknown);
  }
  return {Evidence::Near,
          overlay(right, *best, [&](Interval cell) { return best->isSkipped(cell); })};
}

}  // namespace

Verdict verdictOn(const RightTable& right, const OwnTable& table) {
  const std::vector<LaidTable> layouts = layOut(table, right.row().size());
  if (layouts.empty()) return {};
  if (layouts.front().boolean) return cannotTell(ErrorCode::TableOfBooleans);
  Fits fits;
  for (const LaidTable& laid : layouts) {
    for (const Meaning meaning : meaningsFor(laid)) {
      const Fit& fit = fits.emplace_back(right, laid, meaning);
      if (fit.isRight()) return acquit(right, fit, layouts.front());
    }
  }
  if (!layouts.front().exact) return cannotTell(ErrorCode::TableRounded);
  if (hasSharedRows(table)) return sharedRows(right, fits);
  if (std::ranges::none_of(layouts, &LaidTable::isCredible)) return {};

  // A memo that prunes leaves holes anywhere, and one that starts two calls has none for the
  // answer. It cannot mark them with 0, which is also a value.
  const auto sparse = std::ranges::find_if(fits, &Fit::isRightWhereFilled);
  const auto asMemo = [&] {
    return sparse->hasAnswer() ? acquit(right, *sparse, layouts.front())
                               : cannotTell(ErrorCode::TableWithoutAnswer);
  };
  if (sparse != fits.end() && sparse->laid().filler != 0 && !sparse->laid().spoilt) {
    if (sparse->hasAnswer() || sparse->blankCount() == 1) return asMemo();
  }
  if (auto verdict = findKnownBug(right, fits)) return *verdict;
  return sparse != fits.end() ? asMemo() : nearest(right, fits);
}

}  // namespace ptw::checking

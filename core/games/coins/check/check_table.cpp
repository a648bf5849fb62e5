#include <ptw/coins/check_table.hpp>

#include "../../../parse/printed_table.hpp"
#include "verdict.hpp"

#include <ptw/parse.hpp>
#include <ptw/random.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace ptw {
namespace checking {
namespace {

OwnTable ownTableOf(const Square& square) {
  OwnTable table(square.size());
  for (std::size_t i = 0; i < square.size(); ++i) {
    for (std::size_t j = 0; j < square.size(); ++j) {
      table[i].push_back({Entry::Kind::Exact, square[{i, j}]});
    }
  }
  return table;
}

bool exposes(const RightTable& right, const Suspect& suspect) {
  const Row& row = right.row();
  const Square table = printedBy(row, suspect.form, suspect.bug.fault);
  if (table[wholeOf(row)] == right.in(suspect.form)[wholeOf(row)]) return false;
  const Verdict verdict = verdictOn(right, ownTableOf(table));
  return verdict.check && verdict.check->cause() == suspect.bug.cause;
}

// Of single digits; to expose an overflow, of hundreds of millions, which judges still give.
std::optional<Row> rowThatExposes(const std::vector<Suspect>& suspects) {
  const auto overflows = [](const Suspect& it) { return it.bug.cause == Cause::Overflow; };
  const bool large = std::ranges::any_of(suspects, overflows);
  // Only a negative number can bring a total below 0.
  const auto floorsTotals = [](const Suspect& it) {
    return it.bug.cause == Cause::Floor && it.form == Form::Totals;
  };
  const Score least = std::ranges::any_of(suspects, floorsTotals) ? -9 : 1;
  Random random(0);
  for (int attempt = 0; attempt < 5000; ++attempt) {
    std::vector<Score> numbers(6);
    for (Score& number : numbers) {
      number = large ? random.between(-9, 9) * 100'000'000 : random.between(least, 9);
    }
    Row row = *Row::from(std::move(numbers));
    const RightTable right(row);
    if (std::ranges::all_of(suspects, [&](const Suspect& it) { return exposes(right, it); }))
      return row;
  }
  return std::nullopt;
}

Result<TableCheck> withTestRow(Verdict verdict) {
  if (verdict.check && !verdict.suspects.empty() && !verdict.check->cause()) {
    verdict.check->testRow = rowThatExposes(verdict.suspects);
  }
  return std::move(verdict.check);
}

// Whether a table has its answer, and a wrong one. One that is still being filled has none.
bool endsWrong(const Verdict& verdict, const OwnTable& table) {
  if (!verdict.check) return false;
  const Square& found = verdict.check->found;
  const Interval whole{0, found.size() - 1};
  const double answer = found[whole];
  return verdict.check->firstWrong && std::isfinite(answer) && answer != 0 && answer != -1 &&
         answer != table.back().front().value;
}

// The strongest verdict on anything in the printout.
Verdict judgeAll(const RightTable& right, const parsing::Printout& printout) {
  Verdict best;
  std::optional<Span> rightOne;
  std::vector<Span> wrongOnes;
  const auto isBesideRightOne = [&](Span span) {
    return rightOne && (span.end <= rightOne->begin || rightOne->end <= span.begin);
  };
  printout.forEachCandidate([&](const parsing::Candidate& candidate) {
    if (rightOne && !isBesideRightOne(candidate.span)) return;
    Verdict verdict = verdictOn(right, candidate.table);
    if (candidate.isGuess && verdict.evidence != Evidence::Right) return;
    if (endsWrong(verdict, candidate.table)) wrongOnes.push_back(candidate.span);
    if (verdict.evidence <= best.evidence) return;
    if (verdict.evidence == Evidence::Right) rightOne = candidate.span;
    best = std::move(verdict);
  });
  if (std::ranges::any_of(wrongOnes, isBesideRightOne)) {
    best.check = InputError{ErrorCode::SeveralTables};
  }
  return best;
}

// A refusal says what in the printout stands in the way.
Verdict judgeStructure(const RightTable& right, std::string_view utf8) {
  using parsing::Printout;
  const Printout printout(utf8, right.row().size(), Printout::Reading::ByStructure);
  Verdict best = judgeAll(right, printout);
  if (best.evidence == Evidence::NoTable) best.check = printout.wrongShape();
  // What could not be read is a plainer cause than a table that matches nothing.
  if (const auto obstacle = printout.obstacle(); obstacle && best.evidence < Evidence::Near) {
    best.check = *obstacle;
  }
  return best;
}

// Bare numbers could be anything, so they count only where nothing else was found, and where there
// are too many of them to fit by chance.
bool overrules(const Verdict& byNumbers, const Verdict& byStructure, std::size_t rowLength) {
  if (byNumbers.evidence == Evidence::Right) return rowLength > 1;
  const ErrorCode code = byStructure.check.error().code;
  const bool isUnread = code == ErrorCode::TableShape || code == ErrorCode::TableUnknown;
  return isUnread && byNumbers.evidence >= Evidence::Near && rowLength > 2;
}

}  // namespace
}  // namespace checking

Result<TableCheck> checkTable(const Row& row, const OwnTable& table) {
  if (row.size() > maxCheckedLength) return InputError{ErrorCode::TooLong, {}, maxCheckedLength};
  checking::Verdict verdict = verdictOn(checking::RightTable(row), table);
  if (verdict.evidence == checking::Evidence::NoTable) {
    return InputError{ErrorCode::TableShape, {}, row.size(), table.size()};
  }
  return checking::withTestRow(std::move(verdict));
}

Result<TableCheck> checkTable(const Row& row, std::string_view utf8) {
  using checking::Evidence;
  if (row.size() > maxCheckedLength) return InputError{ErrorCode::TooLong, {}, maxCheckedLength};
  if (utf8.size() > maxTextBytes) return InputError{ErrorCode::TextTooLong, {}, maxTextBytes};

  const checking::RightTable right(row);
  checking::Verdict best = checking::judgeStructure(right, utf8);
  if (best.evidence < Evidence::Near) {
    const parsing::Printout numbers(utf8, row.size(), parsing::Printout::Reading::ByNumbers);
    checking::Verdict other = checking::judgeAll(right, numbers);
    if (checking::overrules(other, best, row.size())) best = std::move(other);
  }
  return checking::withTestRow(std::move(best));
}

}  // namespace ptw

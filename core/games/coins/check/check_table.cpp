#include <ptw/check_table.hpp>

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
  if (table[row.whole()] == right.in(suspect.form)[row.whole()]) return false;
  const Verdict verdict = verdictOn(right, ownTableOf(table));
  return verdict.check && verdict.check->cause() == suspect.bug.cause;
}

// Of single digits; to expose an overflow, of hundreds of millions, which judges still give.
std::optional<Row> rowThatExposes(const std::vector<Suspect>& suspects) {
  const auto overflows = [](const Suspect& it) { return it.bug.cause == Cause::Overflow; };
  const bool large = std::ranges::any_of(suspects, overflows);
  Random random(0);
  for (int attempt = 0; attempt < 5000; ++attempt) {
    std::vector<Score> numbers(6);
    for (Score& number : numbers) {
      number = large ? random.between(-9, 9) * 100'000'000 : random.between(1, 9);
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

  const parsing::Printout printout(utf8, row.size());
  checking::Verdict best = checking::judgeAll(checking::RightTable(row), printout);

  // What could not be read is a plainer cause than a table that matches nothing.
  if (const auto obstacle = printout.obstacle(); obstacle && best.evidence < Evidence::Near) {
    return *obstacle;
  }
  return best.evidence == Evidence::NoTable ? printout.wrongShape()
                                            : checking::withTestRow(std::move(best));
}

}  // namespace ptw

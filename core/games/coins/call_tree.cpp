#include <ptw/call_tree.hpp>

#include <utility>

namespace ptw {
namespace {

using Kind = CallStep::Kind;

class Recursion {
 public:
  Recursion(const Row& row, Memo memo) : row_(row), memo_(memo), seen_(row.size() * row.size()) {}

  CallTree run() && {
    call(row_.whole(), 0);
    return std::move(tree_);
  }

 private:
  struct Seen {
    std::size_t original = 0;
    std::size_t count = 0;
  };

  Score call(Interval interval, std::size_t parent) {
    const std::size_t self = tree_.calls.size();
    Seen& seen = seen_[interval.i * row_.size() + interval.j];
    if (++seen.count == 1) seen.original = self;
    const bool repeated = seen.count > 1;
    const bool hit = repeated && memo_ == Memo::On;
    if (repeated) ++repeats_;
    const std::size_t depth = movesBefore(interval, row_.size());
    tree_.calls.push_back({{}, depth, parent, seen.original, seen.count, tree_.steps.size(), 0});

    if (!hit && interval.length() > 1) emit(Kind::Call, self);
    const Cell cell =
        hit ? tree_.calls[seen.original].cell
            : workOut(row_, interval, [&](Interval rest) { return call(rest, self); });
    tree_.calls[self].cell = cell;
    tree_.calls[self].returnedAt = tree_.steps.size();
    emit(hit ? Kind::Hit : Kind::Return, self);
    return cell.lead;
  }

  void emit(Kind kind, std::size_t index) {
    tree_.steps.push_back({kind, index, tree_.calls.size(), repeats_});
  }

  const Row& row_;
  Memo memo_;
  std::vector<Seen> seen_;
  std::size_t repeats_ = 0;
  CallTree tree_;
};

}  // namespace

std::optional<MinimaxOption> Call::minimax(End end) const {
  if (!cell.choice) return std::nullopt;
  const Option& option = cell.choice->taking(end);
  return MinimaxOption{forFirst(mover(), option.taken),
                       forFirst(opponentOf(mover()), option.opponentLead),
                       forFirst(mover(), option.lead())};
}

CallTree recurse(const Row& row, Memo memo) { return Recursion(row, memo).run(); }

}  // namespace ptw

#include <ptw/dp/call_tree.hpp>

#include <ptw/dp/rules.hpp>
#include <ptw/dp/work_out.hpp>

#include <map>
#include <utility>

namespace ptw::dp {
namespace {

// It keeps a stack of its own, since a game may be deeper than the machine's.
class Recursion {
 public:
  Recursion(const SolvedGame& game, Memo memo) : game_(game), memo_(memo) {}

  Result<CallTree> run() && {
    enter(game_.start(), 0, 0);
    while (!stack_.empty()) {
      if (tree_.calls.size() > maxCalls) return InputError{ErrorCode::TooManyCalls, {}, maxCalls};
      advance(stack_.back());
    }
    return std::move(tree_);
  }

 private:
  using Kind = CallStep::Kind;

  struct Frame {
    std::size_t call = 0;
    std::size_t tried = 0;
    Score gain = 0;  // of the move that is being tried
    Score best = belowAnyValue;

    void receive(Score rest) { best = std::max(best, gain - rest); }
  };

  struct Seen {
    std::size_t original = 0;
    std::size_t count = 0;
  };

  void enter(StateId state, Move move, std::size_t parent) {
    const std::size_t self = tree_.calls.size();
    Seen& seen = seen_[state];
    if (++seen.count == 1) seen.original = self;
    tree_.calls.push_back(
        {state, move, stack_.size(), parent, seen.original, seen.count, tree_.steps.size()});
    if (seen.count > 1 && memo_ == Memo::On) {
      leave(Kind::Hit, self, tree_.calls[seen.original].value);
    } else if (const auto base = game_.base(state)) {
      leave(Kind::Base, self, *base);
    } else {
      emit(Kind::Call, self);
      stack_.push_back({self});
    }
  }

  // The innermost call tries its next move, or returns.
  void advance(Frame& frame) {
    const std::vector<Edge> moves = game_.moves(tree_.calls[frame.call].state);
    if (frame.tried == moves.size() || settles(game_, frame.best)) {
      const Frame finished = frame;
      stack_.pop_back();
      leave(Kind::Fill, finished.call, finished.best);
      return;
    }
    const Edge& edge = moves[frame.tried++];
    frame.gain = edge.gain;
    if (edge.next) {
      enter(*edge.next, edge.move, frame.call);
    } else {
      frame.receive(0);
    }
  }

  void leave(Kind kind, std::size_t call, Score value) {
    tree_.calls[call].value = value;
    tree_.calls[call].returnedAt = tree_.steps.size();
    emit(kind, call);
    if (!stack_.empty()) stack_.back().receive(value);
  }

  void emit(Kind kind, std::size_t call) {
    tree_.steps.push_back({kind, call, tree_.calls.size(), tree_.calls.size() - seen_.size()});
  }

  const SolvedGame& game_;
  Memo memo_;
  std::map<StateId, Seen> seen_;
  std::vector<Frame> stack_;
  CallTree tree_;
};

}  // namespace

Result<CallTree> recurse(const SolvedGame& game, Memo memo) { return Recursion(game, memo).run(); }

}  // namespace ptw::dp

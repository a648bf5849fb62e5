// The recurrence run as a recursive function, and the CallTree of the calls that it makes.
#pragma once

#include <ptw/dp/work_out.hpp>
#include <ptw/player.hpp>
#include <ptw/result.hpp>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <utility>
#include <vector>

namespace ptw::dp {

inline constexpr std::size_t maxCalls = 4096;

// With a memo, a call on a state that is already known returns at once.
enum class Memo : std::uint8_t { Off, On };

template <typename State>
struct Call {
  State state{};
  Move move = 0;  // the one that led here from the parent
  std::size_t depth = 0;
  std::size_t parent = 0;      // the root is its own parent
  std::size_t original = 0;    // the first call on the same state
  std::size_t occurrence = 1;  // this is the first, second… call on it
  std::size_t enteredAt = 0;
  std::size_t returnedAt = 0;  // the same step as enteredAt, unless it tries moves
  Score value = 0;

  [[nodiscard]] Player mover() const { return toMoveAfter(depth); }
};

struct CallStep {
  // A call that has to try moves starts. One returns: from the memo, a base case, or its moves.
  enum class Kind : std::uint8_t { Call, Hit, Base, Fill };

  Kind kind = Kind::Call;
  std::size_t call = 0;
  std::size_t callsSoFar = 0;
  std::size_t repeatsSoFar = 0;
};

template <typename State>
struct CallTree {
  std::vector<Call<State>> calls;  // in the order in which they are made
  std::vector<CallStep> steps;
};

namespace detail {

// It keeps a stack of its own, since a game may be deeper than the machine's.
template <Rules R, typename State = R::State>
class Recursion {
 public:
  Recursion(const R& rules, Memo memo) : rules_(rules), memo_(memo) {}

  Result<CallTree<State>> run() && {
    enter(rules_.start(), 0, 0);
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
    std::ptrdiff_t tried = 0;
    Score gain = 0;  // of the move that is being tried
    Score best = belowAnyValue;

    void receive(Score rest) { best = std::max(best, gain - rest); }
  };

  struct Seen {
    std::size_t original = 0;
    std::size_t count = 0;
  };

  void enter(State state, Move move, std::size_t parent) {
    const std::size_t self = tree_.calls.size();
    Seen& seen = seen_[state];
    if (++seen.count == 1) seen.original = self;
    tree_.calls.push_back(
        {state, move, stack_.size(), parent, seen.original, seen.count, tree_.steps.size()});

    if (seen.count > 1 && memo_ == Memo::On) {
      leave(Kind::Hit, self, tree_.calls[seen.original].value);
    } else if (const auto base = rules_.base(state)) {
      leave(Kind::Base, self, *base);
    } else {
      emit(Kind::Call, self);
      stack_.push_back({self});
    }
  }

  // The innermost call tries its next move, or returns.
  void advance(Frame& frame) {
    const State state = tree_.calls[frame.call].state;
    auto moves = rules_.moves(state);
    const auto move = std::ranges::next(moves.begin(), frame.tried++);
    if (move == moves.end() || settles<R>(frame.best)) {
      const Frame finished = frame;
      stack_.pop_back();
      leave(Kind::Fill, finished.call, finished.best);
      return;
    }

    frame.gain = rules_.gain(state, *move);
    if (const auto next = rules_.after(state, *move)) {
      enter(*next, *move, frame.call);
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

  const R& rules_;
  Memo memo_;
  std::map<State, Seen> seen_;
  std::vector<Frame> stack_;
  CallTree<State> tree_;
};

}  // namespace detail

// Refuses a tree of more than maxCalls calls.
template <Rules R>
Result<CallTree<typename R::State>> recurse(const R& rules, Memo memo) {
  return detail::Recursion<R>(rules, memo).run();
}

}  // namespace ptw::dp

// A Position is where a game stands: its state, whose turn it is, and what each has gained so far.
#pragma once

#include <ptw/dp/rules.hpp>
#include <ptw/player.hpp>

#include <cstddef>
#include <optional>

namespace ptw::dp {

// It refers to its rules, which must outlive it.
template <Rules R>
class Position {
 public:
  using State = R::State;

  explicit Position(const R& rules) : Position(rules, rules.start()) {}
  // Whoever is to move in this state counts as the first player.
  Position(const R& rules, std::optional<State> state) : rules_(&rules), state_(state) {}

  [[nodiscard]] const R& rules() const { return *rules_; }
  // None after a move that ends the game.
  [[nodiscard]] const std::optional<State>& state() const { return state_; }
  [[nodiscard]] std::size_t turn() const { return turn_; }
  [[nodiscard]] Player toMove() const { return toMoveAfter(turn_); }
  [[nodiscard]] Score firstScore() const { return R::scored ? firstGains_ : 0; }
  [[nodiscard]] Score secondScore() const { return R::scored ? secondGains_ : 0; }

  [[nodiscard]] bool isOver() const { return !state_ || rules_->moves(*state_).empty(); }
  [[nodiscard]] bool allows(Move move) const {
    return state_ && dp::allows(*rules_, *state_, move);
  }

  // The value of the whole game to the first player, if best play follows.
  [[nodiscard]] Score finalLead(const ValuesOf<R> auto& valueOf) const {
    return firstGains_ - secondGains_ + (state_ ? forFirst(toMove(), valueOf(*state_)) : 0);
  }

  // The move must be allowed. Returns its gain.
  Score make(Move move) {
    const Score gain = rules_->gain(*state_, move);
    (toMove() == Player::First ? firstGains_ : secondGains_) += gain;
    state_ = rules_->after(*state_, move);
    ++turn_;
    return gain;
  }

 private:
  const R* rules_;
  std::optional<State> state_;
  std::size_t turn_ = 0;
  Score firstGains_ = 0;
  Score secondGains_ = 0;
};

}  // namespace ptw::dp

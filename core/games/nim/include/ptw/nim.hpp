// In Nim a move removes from one pile any of the amounts in `take`. Who cannot move loses.
#pragma once

#include <ptw/dp/solve.hpp>

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace ptw {

class Nim {
 public:
  struct State {
    static constexpr std::array names{"stones"};

    Score stones = 0;

    auto operator<=>(const State&) const = default;
  };
  class Table;

  static constexpr std::string_view id = "nim";
  static constexpr bool scored = false;
  static constexpr std::array<Score, 3> usualTake{1, 2, 3};
  static constexpr std::array fields{
      dp::Field{.name = "stones", .low = 0, .otherNames = "n stone pile sticks"},
      dp::Field{.name = "take",
                .kind = dp::Field::Kind::Set,
                .low = 1,
                .longest = 10'000,
                .otherNames = "taking moves amounts",
                .fallback = usualTake}};

  static Result<Nim> from(Score stones,
                          std::vector<Score> take = {usualTake.begin(), usualTake.end()}) {
    return dp::make<Nim>({{stones}, std::move(take)});
  }
  static dp::Input sample(Random& random);
  static dp::Input sample(Random& random, const dp::Input& model);
  static dp::Answer answer(const dp::Ending& ending) { return ending.winner == dp::Winner::First; }

  explicit Nim(dp::Input checked) : stones_(checked[0][0]), take_(std::move(checked[1])) {}

  [[nodiscard]] State start() const { return {stones_}; }

  [[nodiscard]] std::span<const dp::Move> moves(State state) const {
    return {take_.begin(), std::ranges::upper_bound(take_, state.stones)};
  }

  static std::optional<State> after(State state, dp::Move amount) {
    return State{state.stones - amount};
  }

  static Score gain(State /*state*/, dp::Move /*amount*/) { return 0; }

  [[nodiscard]] std::optional<Score> base(State state) const {
    return state.stones < take_.front() ? std::optional(dp::lost) : std::nullopt;
  }

 private:
  Score stones_;
  std::vector<Score> take_;  // rising
};

// It holds every pile from 0 up. Wins and losses come to repeat, so it stores only the piles up to
// where they do, and answers for the rest by their period.
class Nim::Table {
 public:
  // A larger pile is refused unless the period shows by then.
  static constexpr Score mostWorkedOut = 1'000'000;

  struct Period {
    Score start = 0;  // the first pile from which the values repeat
    Score length = 0;
  };

  static Result<Table> fill(const Nim& game);

  Score operator()(State state) const {
    Score pile = state.stones;
    if (pile >= std::ssize(wins_))
      pile = period_->start + (pile - period_->start) % period_->length;
    return wins_[dp::toIndex(pile)] != 0 ? dp::won : dp::lost;
  }

  [[nodiscard]] Score size() const { return stones_ + 1; }
  static State stateAt(Score index) { return {index}; }
  [[nodiscard]] std::optional<Score> indexOf(State state) const;
  static Score magnitude() { return dp::won; }

  // The least period, with its earliest start. None if none was found.
  [[nodiscard]] std::optional<Period> period() const { return period_; }
  // The start and length of the `period`, and the `losing` piles of its first round. If every
  // move has a reply that completes a round, `reply` has their sum.
  [[nodiscard]] std::vector<dp::Fact> facts() const;

 private:
  explicit Table(const Nim& game)
      : stones_(game.stones_), hasReplies_(game.take_.back() == std::ssize(game.take_)) {}

  Score stones_;
  bool hasReplies_;  // as it is where a move takes from 1 to some most
  std::vector<std::uint8_t> wins_;
  std::optional<Period> period_;
};

}  // namespace ptw

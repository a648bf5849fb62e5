// In Coins a move takes the number at either end of the row. A tie counts for the first player.
#pragma once

#include <ptw/dp/diagonals.hpp>
#include <ptw/dp/solve.hpp>
#include <ptw/dp/sums.hpp>

#include <utility>

namespace ptw {

class Coins {
 public:
  using State = dp::Ends;
  class Table;

  static constexpr std::string_view id = "coins";
  static constexpr bool scored = true;
  static constexpr bool mayBeDrawn = false;
  static constexpr std::array fields{dp::rowField(maxRowLength)};

  static Result<Coins> from(std::vector<Score> nums) { return dp::make<Coins>({std::move(nums)}); }
  static dp::Input sample(Random& random);
  // As long as the model, if that has enough numbers to think about.
  static dp::Input sample(Random& random, const dp::Input& model);
  static dp::Answer answer(const dp::Ending& ending) { return ending.winner == dp::Winner::First; }

  explicit Coins(Row row) : row_(std::move(row)), sums_(row_.numbers()) {}
  explicit Coins(dp::Input checked) : Coins(*Row::from(std::move(checked[0]))) {}

  [[nodiscard]] State start() const { return {0, std::ssize(row_) - 1}; }
  static auto moves(State state) { return state.moves(); }
  static std::optional<State> after(State state, dp::Move end) { return state.without(end); }
  [[nodiscard]] Score gain(State state, dp::Move end) const {
    return row_[dp::toIndex(end == State::left ? state.i : state.j)];
  }
  [[nodiscard]] std::optional<Score> base(State state) const {
    return state.i == state.j ? std::optional(gain(state, State::left)) : std::nullopt;
  }
  static dp::Winner winnerAt(Score firstLead) {
    return firstLead >= 0 ? dp::Winner::First : dp::Winner::Second;
  }

  [[nodiscard]] Score stake(State state) const { return sums_.between(state.i, state.j + 1); }
  [[nodiscard]] Score largestStake() const { return sums_.largest(); }
  [[nodiscard]] Player mover(State state) const {
    return toMoveAfter(row_.size() - dp::toIndex(state.length()));
  }

  // "anti-greedy" or "parity".
  [[nodiscard]] Result<dp::Strategy> strategy(std::string_view name, Player player) const;

  // By the linear method, which takes rows that no table could hold.
  [[nodiscard]] dp::Outcome solve() const;

 private:
  Row row_;
  dp::Sums sums_;
};

class Coins::Table : public dp::Diagonals {
 public:
  static constexpr std::size_t maxLength = 10'000;

  static Result<Table> fill(const Coins& game);

  // Takes a row of any length. The values of one past maxLength must not be read.
  explicit Table(const Row& row);

  // How many `moves` every game has.
  [[nodiscard]] std::vector<dp::Fact> facts() const { return {{"moves", {rowLength()}}}; }
};

// For a row that need not fit a table, as long as nobody asks for a value.
inline dp::Solved<Coins> gameOn(const Row& row) { return {Coins(row), Coins::Table(row)}; }

}  // namespace ptw

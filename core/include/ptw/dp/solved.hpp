// Solved puts a game's rules and its table behind the interface of a SolvedGame.
#pragma once

#include <ptw/dp/table.hpp>

#include <utility>

namespace ptw::dp {

template <Rules R>
  requires TableOf<TableFor<R>, R>
class Solved final : public SolvedGame {
 public:
  using State = R::State;

  Solved(R rules, TableFor<R> table) : rules_(std::move(rules)), table_(std::move(table)) {}

  [[nodiscard]] bool isScored() const override { return R::scored; }

  [[nodiscard]] Winner winnerAt(Score firstLead) const override {
    if constexpr (requires { rules_.winnerAt(firstLead); }) return rules_.winnerAt(firstLead);
    return SolvedGame::winnerAt(firstLead);
  }

  [[nodiscard]] StateId size() const override { return table_.size(); }
  [[nodiscard]] Parts partsOf(StateId state) const override { return toParts(at(state)); }

  [[nodiscard]] std::optional<StateId> find(std::span<const Score> parts) const override {
    const auto state = fromParts<State>(parts);
    return state ? table_.indexOf(*state) : std::nullopt;
  }

  [[nodiscard]] std::vector<Edge> moves(StateId id) const override {
    const State state = at(id);
    auto moves = rules_.moves(state);
    std::vector<Edge> edges(static_cast<std::size_t>(std::ranges::distance(moves)));
    std::ranges::transform(moves, edges.begin(), [&](Move move) {
      const auto next = rules_.after(state, move);
      return Edge{move, rules_.gain(state, move), next ? table_.indexOf(*next) : std::nullopt};
    });
    return edges;
  }

  [[nodiscard]] std::optional<Score> base(StateId state) const override {
    return rules_.base(at(state));
  }

  [[nodiscard]] Score value(StateId state) const override { return table_(at(state)); }

  [[nodiscard]] std::vector<Score> values(std::span<const StateId> states) const override {
    if constexpr (requires { table_.values(states); }) return table_.values(states);
    return SolvedGame::values(states);
  }

  [[nodiscard]] Score magnitude() const override { return table_.magnitude(); }

  [[nodiscard]] std::optional<Score> stake([[maybe_unused]] StateId state) const override {
    if constexpr (requires { rules_.stake(at(state)); }) return rules_.stake(at(state));
    return std::nullopt;
  }

  [[nodiscard]] Score largestStake() const override {
    if constexpr (requires { rules_.largestStake(); }) return rules_.largestStake();
    return 0;
  }

  [[nodiscard]] std::optional<Player> mover([[maybe_unused]] StateId state) const override {
    if constexpr (requires { rules_.mover(at(state)); }) return rules_.mover(at(state));
    return std::nullopt;
  }

  [[nodiscard]] Parts heapsOf([[maybe_unused]] StateId state) const override {
    if constexpr (requires { table_.heapsOf(at(state)); }) return table_.heapsOf(at(state));
    return {};
  }
  [[nodiscard]] std::vector<Fact> facts() const override {
    if constexpr (requires { table_.facts(); }) return table_.facts();
    return {};
  }

  [[nodiscard]] Result<Strategy> ownStrategy([[maybe_unused]] std::string_view name,
                                             [[maybe_unused]] Player player) const override {
    if constexpr (requires { rules_.strategy(name, player); }) return rules_.strategy(name, player);
    return InputError{ErrorCode::UnknownOption};
  }

  void fillTo([[maybe_unused]] double share) const override {
    if constexpr (requires { table_.fillTo(share); }) table_.fillTo(share);
  }

 private:
  [[nodiscard]] State at(StateId id) const { return table_.stateAt(id); }

  R rules_;
  TableFor<R> table_;
};

template <Rules R>
Result<Solved<R>> solved(R rules) {
  auto table = TableFor<R>::fill(rules);
  if (!table) return table.error();
  return Solved<R>(std::move(rules), *std::move(table));
}

}  // namespace ptw::dp

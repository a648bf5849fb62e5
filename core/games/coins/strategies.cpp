#include <ptw/coins/strategies.hpp>

#include <ptw/coins.hpp>
#include <ptw/coins/lanes.hpp>
#include <ptw/coins/linear.hpp>
#include <ptw/dp/work_out.hpp>

namespace ptw {
namespace {

// Best play against an opponent who is known to be greedy. It has a table of its own, with greedy's
// choice on every other diagonal.
dp::Strategy antiGreedy(const Row& row, Player player) {
  const dp::Diagonals leads(singlesOf(row),
                            [lanes = Lanes(row), player](dp::Diagonal& values, auto... where) {
                              lanes.lengthenAgainstGreedy(player, values, where...);
                            });
  return [leads](const dp::Position& position) {
    std::vector<dp::Option> options;
    for (const dp::Edge& edge : position.moves()) {
      const Score rest = edge.next ? leads(leads.stateAt(*edge.next)) : 0;
      options.push_back({edge, rest, edge.gain - rest});
    }
    return dp::bestOf(options).move;
  };
}

dp::Strategy parity(const Row& row) {
  const std::array plans{parityPlan(row, dp::Ends::left), parityPlan(row, dp::Ends::right)};
  return [plans, states = dp::Triangle(std::ssize(row))](const dp::Position& position) {
    const ParityPlan& plan =
        plans[position.line().empty() ? 0 : dp::toIndex(position.line().front())];
    const dp::Ends ends = states.stateAt(*position.state());
    return (ends.i % 2 == 0) == plan.takesEven() ? dp::Ends::left : dp::Ends::right;
  };
}

}  // namespace

ParityPlan parityPlan(const Row& row, dp::Move firstMove) {
  ParityPlan plan{toMoveAfter(row.size())};
  const std::size_t gone = row.size() % 2;
  const std::size_t first = firstMove == dp::Ends::left ? gone : 0;
  for (std::size_t index = first; index < first + row.size() - gone; ++index) {
    (index % 2 == 0 ? plan.evenSum : plan.oddSum) += row[index];
  }
  return plan;
}

Result<dp::Strategy> Coins::strategy(std::string_view name, Player player) const {
  if (name == "anti-greedy") return antiGreedy(row_, player);
  if (name != "parity") return InputError{ErrorCode::UnknownOption};
  if (player != toMoveAfter(row_.size())) return InputError{ErrorCode::ParityNeedsEven};
  return parity(row_);
}

Result<dp::Line> play(const Row& row, const dp::Pairing& pairing) {
  const auto tooLong = checkLength(row, Method::Table, Purpose::Solve);
  if (tooLong && pairing.first == "optimal" && pairing.second == "optimal") return linearLine(row);
  const auto game = gameOn(row);
  // This refusal comes first, since no shorter row would mend it.
  if (const auto error = dp::checkPairing(game, pairing)) return *error;
  if (tooLong && (pairing.uses("optimal") || pairing.uses("anti-greedy"))) return *tooLong;
  return dp::play(dp::Position(game), pairing)->line();
}

}  // namespace ptw

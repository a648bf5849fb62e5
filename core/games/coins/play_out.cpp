#include <ptw/play_out.hpp>

#include <ptw/game.hpp>

#include <numeric>

namespace ptw {

PlayOut playOut(const Table& table, const Option& option) {
  const auto& [taken, rest, opponentLead] = option;
  const auto numbers = table.row().numbers().subspan(rest.i, rest.length());
  const Score sum = std::accumulate(numbers.begin(), numbers.end(), Score{0});
  const Score own = (sum - opponentLead) / 2;
  PlayOut result{{own, {}}, {sum - own, {}}, own + taken};
  if (rest.length() > PlayOut::longestListed) return result;

  for (Position position{rest, Player::Second}; position.remaining;) {
    const End end = bestEnd(table.cell(*position.remaining));
    Haul& haul = position.toMove == Player::First ? result.own : result.opponent;
    haul.places.push_back(position.remaining->indexAt(end));
    position = after(table.row(), position, end);
  }
  return result;
}

}  // namespace ptw

// A Strategy picks a move. A Pairing gives one to each player.
#pragma once

#include <ptw/dp/position.hpp>
#include <ptw/dp/work_out.hpp>
#include <ptw/random.hpp>
#include <ptw/result.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace ptw::dp {

enum class Strategy : std::uint8_t { Optimal, Greedy, Random };

struct Pairing {
  Strategy first = Strategy::Optimal;
  Strategy second = Strategy::Optimal;
  std::uint64_t seed = 0;  // for Random
};

// The first of the moves that rank highest. Unlike std::ranges::max, it ranks each only once.
Move highest(std::ranges::forward_range auto moves, const auto& rankOf) {
  Move best = moves.front();
  auto bestRank = rankOf(best);
  for (const Move move : moves | std::views::drop(1)) {
    if (const auto rank = rankOf(move); rank > bestRank) {
      best = move;
      bestRank = rank;
    }
  }
  return best;
}

// The best value; then the larger gain; then the first. The state must have a move.
template <Rules R>
Move bestMove(const R& rules, typename R::State state, const ValuesOf<R> auto& valueOf) {
  return highest(rules.moves(state), [&](Move move) {
    const auto option = optionOf(rules, state, move, valueOf);
    return std::pair(option.value(), option.gain);
  });
}

// The largest gain; then the first.
template <Rules R>
Move greedyMove(const R& rules, typename R::State state) {
  return highest(rules.moves(state), [&](Move move) { return rules.gain(state, move); });
}

// The draw depends on the seed and the turn alone, so a game can be taken up at any point.
template <Rules R>
Move randomMove(const Position<R>& position, std::uint64_t seed) {
  Random random(seed);
  random.skip(position.turn());
  auto moves = position.rules().moves(*position.state());
  const Score drawn = random.between(0, static_cast<Score>(std::ranges::distance(moves)) - 1);
  return *std::ranges::next(moves.begin(), static_cast<std::ptrdiff_t>(drawn));
}

// The move of the player whose turn it is. The game must not be over.
template <Rules R>
Move choose(const Position<R>& position, const Pairing& pairing, const ValuesOf<R> auto& valueOf) {
  const Strategy strategy = position.toMove() == Player::First ? pairing.first : pairing.second;
  if (strategy == Strategy::Random) return randomMove(position, pairing.seed);
  if (strategy == Strategy::Greedy) return greedyMove(position.rules(), *position.state());
  return bestMove(position.rules(), *position.state(), valueOf);
}

// The move that follows a line. None if the line is not allowed, or ends the game.
template <Rules R>
std::optional<Move> reply(const R& rules, const Pairing& pairing, std::span<const Move> line,
                          const ValuesOf<R> auto& valueOf) {
  Position position(rules);
  for (const Move move : line) {
    if (!position.allows(move)) return std::nullopt;
    position.make(move);
  }
  if (position.isOver()) return std::nullopt;
  return choose(position, pairing, valueOf);
}

// The moves of a whole game, unless it has more than `mostMoves`.
template <Rules R>
Result<std::vector<Move>> play(const R& rules, const Pairing& pairing, std::size_t mostMoves,
                               const ValuesOf<R> auto& valueOf) {
  std::vector<Move> line;
  for (Position position(rules); !position.isOver(); position.make(line.back())) {
    if (line.size() == mostMoves) return InputError{ErrorCode::TooManyMoves, {}, mostMoves};
    line.push_back(choose(position, pairing, valueOf));
  }
  return line;
}

}  // namespace ptw::dp

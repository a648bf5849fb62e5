// A Position is where a game stands: its state, the moves that led there, and what each player has
// gained so far.
#pragma once

#include <ptw/dp/solved_game.hpp>

namespace ptw::dp {

// It refers to its game, which must outlive it.
class Position {
 public:
  explicit Position(const SolvedGame& game) : Position(game, game.start()) {}
  // Whoever is to move in this state counts as the first player.
  Position(const SolvedGame& game, std::optional<StateId> state);

  [[nodiscard]] const SolvedGame& game() const { return *game_; }
  // None after a move that ends the game.
  [[nodiscard]] std::optional<StateId> state() const { return state_; }
  [[nodiscard]] std::span<const Edge> moves() const { return moves_; }
  [[nodiscard]] const Line& line() const { return line_; }
  [[nodiscard]] Player toMove() const { return toMoveAfter(line_.size()); }
  [[nodiscard]] bool isOver() const { return moves_.empty(); }
  [[nodiscard]] Score firstScore() const { return game_->isScored() ? firstGains_ : 0; }
  [[nodiscard]] Score secondScore() const { return game_->isScored() ? secondGains_ : 0; }

  // The value of the whole game to the first player, if best play follows.
  [[nodiscard]] Score finalLead() const;

  // None for a move that is not allowed, which changes nothing. Where there is no choice, any
  // number stands for the one move, as either end does for the last number of a row.
  std::optional<Edge> make(Move move);
  // Makes the moves up to the first that is not allowed.
  void follow(std::span<const Move> line);

 private:
  void enter(std::optional<StateId> state);

  const SolvedGame* game_;
  std::optional<StateId> state_;
  std::vector<Edge> moves_;
  Line line_;
  Score firstGains_ = 0;
  Score secondGains_ = 0;
};

// How a game ends. Its three numbers are 0 where only winning counts.
struct Ending {
  Winner winner = Winner::Neither;
  Score difference = 0;
  Score firstScore = 0;
  Score secondScore = 0;
};

// The game must not be over.
Move bestMove(const Position& position);

// If best play follows.
Ending endingFrom(Position position);

// The first player's part of that, where a stake tells it without playing the game out.
std::optional<Score> finalScore(const Position& position);

}  // namespace ptw::dp

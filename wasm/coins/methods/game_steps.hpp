// The steps of a method that ends in a game. JavaScript constructs the classes of this folder only
// for a row that checkTrace has accepted, and asks only about steps and cells that exist.
#pragma once

#include <ptw/outlook.hpp>
#include <ptw/solve.hpp>

#include <optional>
#include <utility>

namespace ptw::js {

class GameSteps {
 public:
  virtual ~GameSteps() = default;

  // The method's own best game serves, unless other strategies are asked for.
  const Game& game() {
    if (!game_) game_ = pairing_.isBest() ? ownGame() : *play(row_, pairing_);
    return *game_;
  }

  Outlook outlookAfter(std::size_t moveCount) {
    return outlookAt(row_, positionAfter(row_, game(), moveCount));
  }

 protected:
  // The pairing must be able to play the row.
  GameSteps(Row row, const Pairing& pairing) : row_(std::move(row)), pairing_(pairing) {}

  [[nodiscard]] const Row& row() const { return row_; }

 private:
  virtual Game ownGame() = 0;

  Row row_;
  Pairing pairing_;
  std::optional<Game> game_;
};

}  // namespace ptw::js

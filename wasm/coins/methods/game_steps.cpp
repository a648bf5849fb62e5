#include "game_steps.hpp"

#include <emscripten/bind.h>

namespace ptw::js {

EMSCRIPTEN_BINDINGS(gameSteps) {
  emscripten::class_<GameSteps>("GameSteps")
      .function("game", &GameSteps::game)
      .function("outlookAfter(moveCount)", &GameSteps::outlookAfter);
}

}  // namespace ptw::js

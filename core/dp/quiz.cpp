#include <ptw/dp/quiz.hpp>

#include <ptw/dp/mark.hpp>
#include <ptw/dp/position.hpp>

namespace ptw::dp {

std::vector<Question> quizOn(const SolvedGame& game, std::span<const Move> chosen) {
  using Kind = Question::Kind;
  std::vector<Question> questions{{Kind::Winner, game.start()}};
  for (StateId state = 0; state < game.size(); ++state) {
    if (game.base(state)) continue;
    const std::size_t sources = sourcesOf(game, state).size();
    if (sources > 0 && sources <= mostSourcesAsked)
      questions.push_back({Kind::Sources, state, state});
    questions.push_back({Kind::Value, state, state});
  }

  Position position(game);
  for (std::size_t asked = 0; !position.isOver();) {
    const StateId state = *position.state();
    Move move = bestMove(position);
    // Where every move loses, none is better than another.
    if (position.moves().size() > 1 && (game.isScored() || game.value(state) == won)) {
      questions.push_back({Kind::BestMove, state, game.size(), position.line(), move});
      if (asked < chosen.size()) move = chosen[asked++];
    }
    position.make(move);
  }
  questions.push_back({Kind::Summary, game.start(), game.size(), position.line()});
  return questions;
}

}  // namespace ptw::dp

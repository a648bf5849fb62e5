#include <ptw/dp/quiz.hpp>
#include <string>

#include "support.hpp"

namespace ptw::test {
namespace {

// Writes each question as a letter and the parts of its state.
std::string questionsOn(std::string_view id, const dp::Input& input, const dp::Line& chosen = {}) {
  const auto game = *dp::gameNamed(id).open(input);
  std::string questions;
  for (const dp::Question& question : dp::quizOn(*game, chosen)) {
    questions += std::string_view("WSVM.")[static_cast<std::size_t>(question.kind)];
    for (const Score part : game->partsOf(question.state)) questions += std::to_string(part);
  }
  return questions;
}

}  // namespace

TEST_CASE("a quiz asks for the winner, each cell's sources and value, and each choice") {
  CHECK(questionsOn("coins", {{7}}) == "W00.00");
  CHECK(questionsOn("coins", {{1, 2, 3}}) == "W02S01V01S12V12S02V02M02M01.02");
}

TEST_CASE("a quiz follows the learner's choice between equally good moves") {
  CHECK(questionsOn("coins", {{1, 5, 2}}).ends_with("M02M01.02"));
  CHECK(questionsOn("coins", {{1, 5, 2}}, {dp::Ends::left}).ends_with("M02M12.02"));
}

TEST_CASE("a quiz asks for no move where every move loses") {
  CHECK(questionsOn("nim", {{3}, {1, 2}}) == "W3S1V1S2V2S3V3M2.3");
}

}  // namespace ptw::test

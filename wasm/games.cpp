// The games of the core's list. JavaScript names one by its place in that list.
#include "games.hpp"

#include "../core/games/list.hpp"
#include "analysis.hpp"

#include <ptw/dp/parse.hpp>
#include <ptw/dp/solve.hpp>

#include <array>
#include <memory>
#include <string>
#include <type_traits>
#include <variant>

namespace ptw::js {
namespace {

using dp::Field;

template <dp::Game G>
Result<dp::Outcome> solveAs(dp::Input input) {
  const auto game = dp::make<G>(std::move(input));
  return game ? dp::solve(*game) : game.error();
}

template <dp::Game G>
Result<std::shared_ptr<Analysis>> analyseAs(dp::Input input) {
  auto game = dp::make<G>(std::move(input));
  if (!game) return game.error();
  auto table = G::Table::fill(*game);
  if (!table) return table.error();
  return {std::make_shared<AnalysisOf<G>>(*std::move(game), *std::move(table))};
}

// What there is to a game before it has an input.
struct Entry {
  std::string_view id;
  bool scored = false;
  std::span<const Field> fields;
  std::span<const char* const> stateNames;
  dp::Input (*sample)(Random&, const dp::Input& model) = nullptr;
  Result<dp::Outcome> (*solve)(dp::Input) = nullptr;
  Result<std::shared_ptr<Analysis>> (*analyse)(dp::Input) = nullptr;
};

template <dp::Game... G>
constexpr auto entriesOf(std::type_identity<std::tuple<G...>> /*list*/) {
  return std::array{Entry{G::id, G::scored, G::fields, G::State::names, dp::sampleLike<G>,
                          solveAs<G>, analyseAs<G>}...};
}

constexpr auto entries = entriesOf(std::type_identity<Games>());

List<Entry> games() { return List(std::vector(entries.begin(), entries.end())); }

List<std::string> stateNamesOf(const Entry& entry) {
  return List(std::vector<std::string>(entry.stateNames.begin(), entry.stateNames.end()));
}

Verdict answerOf(const dp::Outcome& outcome) { return fromAnswer(outcome.answer); }
List<PlainRow> inputOf(const dp::Parsed& parsed) { return fromInput(parsed.input); }

Answer<dp::Parsed> checkInput(std::size_t game, const List<Numbers>& given) {
  auto input = dp::checked(entries[game].fields, toInput(given));
  if (!input) return input.error();
  return dp::Parsed{*std::move(input), {}};
}

Answer<dp::Parsed> parseInput(std::size_t game, const std::string& utf8,
                              const List<Numbers>& current) {
  return dp::parse(entries[game].fields, utf8, toInput(current));
}

Answer<dp::Parsed> parseField(std::size_t game, std::size_t field, const std::string& utf8) {
  return dp::parse(entries[game].fields.subspan(field, 1), utf8);
}

dp::Parsed sampleInput(std::size_t game, std::uint64_t seed, const List<Numbers>& model) {
  Random random(seed);
  return {entries[game].sample(random, toInput(model)), {}};
}

Answer<dp::Outcome> solveGame(std::size_t game, const List<Numbers>& input) {
  return entries[game].solve(toInput(input));
}

Answer<std::shared_ptr<Analysis>> analyse(std::size_t game, const List<Numbers>& input) {
  return entries[game].analyse(toInput(input));
}

}  // namespace

Verdict fromAnswer(const dp::Answer& answer) {
  if (const auto* yes = std::get_if<bool>(&answer)) return Verdict(val(*yes));
  if (const auto* score = std::get_if<Score>(&answer)) {
    return Verdict(val(static_cast<double>(*score)));
  }
  return Verdict(val(std::string(std::get<std::string_view>(answer))));
}

dp::Input toInput(const List<Numbers>& fields) {
  dp::Input input;
  for (const Numbers& numbers : fields.read()) input.push_back(toScores(numbers));
  return input;
}

List<PlainRow> fromInput(const dp::Input& input) {
  return List(std::vector<PlainRow>(input.begin(), input.end()));
}

EMSCRIPTEN_BINDINGS(gameList) {
  using namespace emscripten;

  enum_<Field::Kind>("FieldKind")
      .value("number", Field::Kind::Number)
      .value("row", Field::Kind::Row)
      .value("set", Field::Kind::Set);
  value_object<Field>("Field")
      .field("name", &textOf<Field, &Field::name>, &readOnly<Field, Text>)
      .field("kind", &Field::kind)
      .field("low", &Field::low)
      .field("high", &Field::high)
      .field("fallback", &arrayOf<Field, &Field::fallback>, &readOnly<Field, Float64Array>);
  register_type<List<Field>>("Field[]");
  register_type<List<std::string>>("string[]");
  value_object<Entry>("GameEntry")
      .field("id", &textOf<Entry, &Entry::id>, &readOnly<Entry, Text>)
      .field("scored", &Entry::scored)
      .field("fields", &listOf<Entry, &Entry::fields>, &readOnly<Entry, List<Field>>)
      .field("stateNames", &stateNamesOf, &readOnly<Entry, List<std::string>>);
  register_type<List<Entry>>("GameEntry[]");
  function("games", &games);

  register_type<List<Numbers>>("ArrayLike<number>[]");
  value_object<dp::Parsed>("ParsedInput")
      .field("input", &inputOf, &readOnly<dp::Parsed, List<PlainRow>>)
      .field("notes", &listOf<dp::Parsed, &dp::Parsed::notes>, &readOnly<dp::Parsed, List<Note>>);
  registerAnswer<dp::Parsed>("InputAnswer");
  function("checkInput(game, input)", &checkInput);
  function("parseInput(game, utf8, current)", &parseInput);
  function("parseField(game, field, utf8)", &parseField);
  function("sampleInput(game, seed, model)", &sampleInput);

  register_type<Verdict>("boolean | number | string");
  value_object<dp::Outcome>("GameOutcome")
      .field("answer", &answerOf, &readOnly<dp::Outcome, Verdict>)
      .field("firstWins", &dp::Outcome::firstWins)
      .field("difference", &dp::Outcome::difference)
      .field("firstScore", &dp::Outcome::firstScore)
      .field("secondScore", &dp::Outcome::secondScore);
  registerAnswer<dp::Outcome>("GameOutcomeAnswer");
  function("solveGame(game, input)", &solveGame);
  function("analyse(game, input)", &analyse);
}

}  // namespace ptw::js

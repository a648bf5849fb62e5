// The judge. JavaScript names a problem by its place in the core's list.
#include "../games.hpp"

#include <ptw/judge/identify.hpp>
#include <ptw/judge/trial.hpp>

#include <string>
#include <variant>

namespace ptw::js {
namespace {

using judge::Batch;
using judge::Failure;
using judge::GroupStatus;
using judge::Judgement;
using judge::Parameter;
using judge::Problem;
using judge::Ran;
using judge::Trial;

EMSCRIPTEN_DECLARE_VAL_TYPE(Value);

judge::Returned toReturned(const Value& value) {
  if (value.isNull()) return {};
  if (value.isTrue() || value.isFalse()) return value.isTrue();
  if (value.isNumber()) return value.as<double>();
  if (value.isString()) return value.as<std::string>();
  return judge::Other{value["other"].as<std::string>()};
}

void setValue(Ran& ran, const Value& value) { ran.value = toReturned(value); }

// What is no answer at all leaves as its description.
Value valueOf(const Ran& ran) {
  if (const auto* truth = std::get_if<bool>(&ran.value)) return Value(val(*truth));
  if (const auto* number = std::get_if<double>(&ran.value)) return Value(val(*number));
  if (const auto* text = std::get_if<std::string>(&ran.value)) return Value(val(*text));
  const auto* other = std::get_if<judge::Other>(&ran.value);
  return Value(other == nullptr ? val::null() : val(other->description));
}

// An input that the game takes, as a problem poses it.
struct Posed {
  judge::Answer expected;
  bool isWithinLimits = false;
};

Verdict expectedOf(const Posed& posed) {
  if (const auto* text = std::get_if<std::string>(&posed.expected)) return Verdict(val(*text));
  if (const auto* score = std::get_if<Score>(&posed.expected)) return fromAnswer(*score);
  return fromAnswer(std::get<bool>(posed.expected));
}

// An input on its way out.
struct PlainInput {
  judge::Input input;

  PlainInput() = default;
  PlainInput(judge::Input numbers) : input(std::move(numbers)) {}

  [[nodiscard]] List<PlainRow> rows() const { return fromInput(input); }
};

List<PlainInput> inputsOf(const Batch& batch) {
  return List(std::vector<PlainInput>(batch.inputs.begin(), batch.inputs.end()));
}

List<PlainInput> examplesOf(const Problem& problem) {
  return List(std::vector<PlainInput>(problem.examples.begin(), problem.examples.end()));
}

Text entryOf(const Problem& problem) {
  return Text(val(std::string(problem.functions.empty() ? "" : problem.functions.front())));
}

// The lowest and the highest value, and then for a list its least and greatest length.
Float64Array limitsOf(const Parameter& parameter) {
  std::vector<Score> limits{parameter.values.low, parameter.values.high};
  if (parameter.lengths)
    limits.insert(limits.end(), {parameter.lengths->low, parameter.lengths->high});
  return Float64Array::of(limits);
}
PlainInput inputOf(const Failure& failure) { return failure.input; }
bool hasHarderInputs(const Problem& problem) { return problem.harder != nullptr; }

List<Problem> problems() {
  return List(std::vector(judge::problems().begin(), judge::problems().end()));
}

Answer<Posed> pose(std::size_t problem, const List<Numbers>& given) {
  const judge::Input input = toInput(given);
  const auto expected = judge::problems()[problem].answerTo(input);
  if (!expected) return expected.error();
  return Posed{*expected, judge::problems()[problem].allows(input)};
}

bool accepts(std::size_t problem, const List<Numbers>& input, const Value& value) {
  const auto expected = judge::problems()[problem].answerTo(toInput(input));
  return expected && judge::accepts(judge::problems()[problem], *expected, toReturned(value));
}

bool isAnswer(const Verdict& expected, const Value& value) {
  const judge::Returned found = toReturned(value);
  if (!expected.isNumber()) return judge::isAnswer(expected.isTrue(), found);
  return judge::isAnswer(static_cast<Score>(expected.as<double>()), found);
}

std::optional<std::size_t> problemNamed(const std::string& function) {
  return judge::problemNamed(function);
}

PlainInput completed(std::size_t problem, const List<Numbers>& input) {
  return judge::problems()[problem].completed(toInput(input));
}

std::string standardInput(std::size_t problem, const List<Numbers>& input) {
  return judge::problems()[problem].standardInputOf(toInput(input));
}

List<judge::Probe> probes() { return List(judge::probes()); }

std::optional<std::size_t> problemPrinting(std::size_t probe, const List<Ran>& results) {
  return judge::problemPrinting(judge::probes()[probe], results.read());
}

// They are parted by spaces.
Text wordsOf(const Problem& problem) {
  std::string words;
  for (const std::string_view word : problem.words) words.append(word).push_back(' ');
  return Text(val(words));
}

Trial startTrial(std::size_t problem, judge::Scope scope) {
  return {judge::problems()[problem], scope};
}

std::optional<Batch> batchOf(const Trial& trial) { return trial.batch(); }
void take(Trial& trial, const List<Ran>& results) { trial.take(results.read()); }
Judgement judgementOf(const Trial& trial) { return trial.judgement(); }
std::size_t casesOf(const Trial& trial) { return trial.judgement().cases; }

}  // namespace

EMSCRIPTEN_BINDINGS(judgeProblems) {
  using namespace emscripten;

  value_object<PlainInput>("PlainInput")
      .field("rows", &PlainInput::rows, &readOnly<PlainInput, List<PlainRow>>);
  register_type<List<PlainInput>>("PlainInput[]");
  value_object<Parameter>("JudgeParameter")
      .field("name", &textOf<Parameter, &Parameter::name>, &readOnly<Parameter, Text>)
      .field("limits", &limitsOf, &readOnly<Parameter, Float64Array>);
  register_type<List<Parameter>>("JudgeParameter[]");
  enum_<judge::Layout>("InputLayout")
      .value("row", judge::Layout::Row)
      .value("number_and_count", judge::Layout::NumberAndCount)
      .value("count_and_number", judge::Layout::CountAndNumber)
      .value("tests", judge::Layout::Tests);
  value_object<Problem>("JudgeProblem")
      .field("id", &textOf<Problem, &Problem::id>, &readOnly<Problem, Text>)
      .field("game", &textOf<Problem, &Problem::game>, &readOnly<Problem, Text>)
      .field("source", &textOf<Problem, &Problem::source>, &readOnly<Problem, Text>)
      .field("title", &textOf<Problem, &Problem::title>, &readOnly<Problem, Text>)
      .field("entry", &entryOf, &readOnly<Problem, Text>)
      .field("parameters", &listOf<Problem, &Problem::parameters>,
             &readOnly<Problem, List<Parameter>>)
      .field("examples", &examplesOf, &readOnly<Problem, List<PlainInput>>)
      .field("words", &wordsOf, &readOnly<Problem, Text>)
      .field("layout", &Problem::layout)
      .field("needsOnePass", &Problem::needsOnePass)
      .field("needsFormula", &Problem::needsFormula)
      .field("hasHarderInputs", &hasHarderInputs, &readOnly<Problem, bool>);
  register_type<List<Problem>>("JudgeProblem[]");
  function("judgeProblems", &problems);
  function("problemNamed(name)", &problemNamed);

  value_object<Posed>("PosedInput")
      .field("expected", &expectedOf, &readOnly<Posed, Verdict>)
      .field("isWithinLimits", &Posed::isWithinLimits);
  registerAnswer<Posed>("PosedInputAnswer");
  function("poseInput(problem, input)", &pose);
  function("completeInput(problem, input)", &completed);
  function("standardInput(problem, input)", &standardInput);
  register_type<Value>("boolean | number | string | null | { other: string }");
  function("acceptsValue(problem, input, value)", &accepts);
  function("isAnswer(expected, value)", &isAnswer);
}

EMSCRIPTEN_BINDINGS(judgeBatches) {
  using namespace emscripten;
  using judge::Group;
  using judge::Stop;

  enum_<Group>("CaseGroup")
      .value("examples", Group::Examples)
      .value("small", Group::Small)
      .value("ties", Group::Ties)
      .value("zeros", Group::Zeros)
      .value("random", Group::Random)
      .value("extremes", Group::Extremes)
      .value("long", Group::Long)
      .value("limits", Group::Limits);
  value_object<Batch>("CaseBatch")
      .field("group", &Batch::group)
      .field("inputs", &inputsOf, &readOnly<Batch, List<PlainInput>>)
      .field("seconds", &Batch::seconds)
      .field("mostSteps", &Batch::mostSteps);
  register_optional<Batch>();

  enum_<Stop>("RunStop")
      .value("crashed", Stop::Crash)
      .value("time", Stop::Time)
      .value("steps", Stop::Steps)
      .value("memory", Stop::Memory)
      .value("stack", Stop::Stack)
      .value("output", Stop::Output)
      .value("unsupported", Stop::Unsupported);
  register_optional<Stop>();
  value_object<Ran>("CaseResult")
      .field("value", &valueOf, &setValue)
      .field("stop", &Ran::stop)
      .field("isFatal", &Ran::isFatal)
      .field("steps", &Ran::steps)
      .field("tag", &Ran::tag);
  register_type<List<Ran>>("CaseResult[]");
  value_object<judge::Probe>("ProblemProbe")
      .field("problem", &judge::Probe::problem)
      .field("batch", &judge::Probe::batch);
  register_type<List<judge::Probe>>("ProblemProbe[]");
  function("problemProbes", &probes);
  function("problemPrinting(probe, results)", &problemPrinting);
}

EMSCRIPTEN_BINDINGS(judgeTrial) {
  using namespace emscripten;
  using judge::Growth;

  enum_<judge::Scope>("TrialScope")
      .value("small", judge::Scope::Small)
      .value("whole", judge::Scope::Whole)
      .value("harder", judge::Scope::Harder)
      .value("thorough", judge::Scope::Thorough);
  enum_<judge::Verdict>("TrialVerdict")
      .value("right", judge::Verdict::Right)
      .value("wrong", judge::Verdict::Wrong)
      .value("error", judge::Verdict::Error)
      .value("too_slow", judge::Verdict::TooSlow)
      .value("unsure", judge::Verdict::Unsure);
  enum_<GroupStatus::Status>("CaseStatus")
      .value("not_run", GroupStatus::Status::NotRun)
      .value("passes", GroupStatus::Status::Passes)
      .value("fails", GroupStatus::Status::Fails);
  value_object<GroupStatus>("GroupStatus")
      .field("group", &GroupStatus::group)
      .field("status", &GroupStatus::status);
  register_type<List<GroupStatus>>("GroupStatus[]");
  value_object<Failure>("FailedCase")
      .field("input", &inputOf, &readOnly<Failure, PlainInput>)
      .field("ran", &Failure::ran);
  register_optional<Failure>();
  value_object<Growth>("StepGrowth")
      .field("size", &Growth::size)
      .field("steps", &Growth::steps)
      .field("needed", &Growth::needed)
      .field("isCut", &Growth::isCut);
  register_type<List<Growth>>("StepGrowth[]");
  value_object<Judgement>("Judgement")
      .field("verdict", &Judgement::verdict)
      .field("cases", &Judgement::cases)
      .field("groups", &listOf<Judgement, &Judgement::groups>,
             &readOnly<Judgement, List<GroupStatus>>)
      .field("failure", &Judgement::failure)
      .field("largestRight", &Judgement::largestRight)
      .field("isEndless", &Judgement::isEndless)
      .field("keepsState", &Judgement::keepsState)
      .field("growth", &listOf<Judgement, &Judgement::growth>, &readOnly<Judgement, List<Growth>>)
      .field("needsMemo", &Judgement::needsMemo);

  class_<Trial>("Trial")
      .constructor(&startTrial)
      .function("batch", &batchOf)
      .function("take(results)", &take)
      .function("cases", &casesOf)
      .function("judgement", &judgementOf);
}

}  // namespace ptw::js

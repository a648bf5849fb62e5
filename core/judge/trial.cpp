// A trial tests the program on its plan. It then confirms the simplest mistake, shrinks it, and
// confirms the result. If there is no mistake but the program did not finish, it counts its steps.
#include <ptw/judge/trial.hpp>

#include "simplicity.hpp"

#include <algorithm>
#include <utility>

namespace ptw::judge {
namespace {

using Status = GroupStatus::Status;

bool isMistake(Verdict verdict) { return verdict == Verdict::Wrong || verdict == Verdict::Error; }

// The stack and the output run out in a moment, but time and memory take seconds.
bool stalls(const Ran& ran) {
  return ran.isFatal || ran.stop == Stop::Time || ran.stop == Stop::Memory;
}

bool isLarge(Group group) { return group == Group::Long || group == Group::Limits; }

// Plain recursion takes less than a fiftieth of these steps on a tiny input. The time is ample, so
// that it is the count which ends the case.
constexpr std::size_t mostCountedSteps = 5'000'000;
constexpr double countingTime = 8;

}  // namespace

Trial::Trial(Problem problem, Scope scope) : problem_(std::move(problem)), scope_(scope) {
  const bool isTiny = scope == Scope::Small || scope == Scope::Harder;
  if (scope == Scope::Harder && problem_.harder != nullptr) {
    problem_.constraint = problem_.harder;
    problem_.examples.clear();
  }
  plan_ = problem_.plan(problem_);
  plan_.batches.insert(plan_.batches.begin(), {Group::Examples, problem_.examples});
  std::erase_if(plan_.batches, [&](const Batch& batch) {
    return batch.inputs.empty() || (isLarge(batch.group) && isTiny);
  });
  auto& groups = judgement_.groups;
  for (const Batch& batch : plan_.batches) {
    if (groups.empty() || groups.back().group != batch.group) groups.push_back({batch.group});
  }
  test();
}

void Trial::take(std::span<const Ran> results) {
  Batch batch = *std::exchange(batch_, std::nullopt);
  if (problem_.key) {
    std::erase_if(batch.inputs, [&](const Input& input) { return !problem_.key->contains(input); });
  }
  results = results.first(std::min(results.size(), batch.inputs.size()));
  if (std::ranges::any_of(results, stalls)) hasStalled_ = true;
  switch (phase_) {
    case Phase::Testing: takeTests(batch, results); break;
    case Phase::Confirming: takeConfirmation(batch, results); break;
    case Phase::Shrinking: takeProposals(batch, results); break;
    case Phase::Counting: takeCounts(batch, results); break;
    case Phase::Finishing: takeRest(batch, results); break;
  }
  if (!batch_ && scope_ == Scope::Thorough) finish();
}

void Trial::start(Phase phase, Batch batch) {
  phase_ = phase;
  if (!batch.inputs.empty()) batch_ = std::move(batch);
}

// After a mistake the cheap groups are still run, so that each has its status.
void Trial::test() {
  const bool isOver = tested_ == plan_.batches.size() || hasStalled_ || judgement_.failure ||
                      (suspect_ && isLarge(plan_.batches[tested_].group));
  if (!isOver) {
    start(Phase::Testing, plan_.batches[tested_]);
  } else if (suspect_) {
    confirm();
  } else if (judgement_.failure && judgement_.failure->ran.stop != Stop::Unsupported) {
    count();
  }
}

void Trial::takeTests(const Batch& batch, std::span<const Ran> results) {
  ++tested_;
  judgement_.cases += results.size();
  const bool fails = findMistakes(batch, results);
  if (!results.empty()) {
    const Input& last = batch.inputs[results.size() - 1];
    if (verdictOn(last, results.back()) == Verdict::Unsure) {
      convict({batch.group, last, results.back()});
      unfinished_ = batch.group;
    }
  }

  Status& status = statusOf(batch.group);
  if (fails) status = Status::Fails;
  if (hasEnded(batch.group) && status == Status::NotRun && !judgement_.failure && !results.empty())
    status = Status::Passes;
  test();
}

// The verdict stands by now, and only the groups' statuses change.
void Trial::finish() {
  if (judgement_.failure && judgement_.failure->ran.stop == Stop::Unsupported) return;
  while (tested_ < plan_.batches.size() && plan_.batches[tested_].group == unfinished_) ++tested_;
  if (tested_ == plan_.batches.size()) return;
  Batch batch = plan_.batches[tested_];
  // To stop a program by its steps is far quicker than to stop it by the clock.
  const auto isTiny = [&](const Input& input) { return problem_.isTiny(input); };
  // A problem with a key has yet to learn which of these inputs are tiny.
  if (judgement_.isEndless && !problem_.key && std::ranges::all_of(batch.inputs, isTiny)) {
    batch.mostSteps = mostCountedSteps / 25;
    batch.seconds = countingTime;
  }
  start(Phase::Finishing, std::move(batch));
}

void Trial::takeRest(const Batch& batch, std::span<const Ran> results) {
  ++tested_;
  judgement_.cases += results.size();
  Status& status = statusOf(batch.group);
  for (std::size_t index = 0; index < results.size(); ++index) {
    const Verdict verdict = verdictOn(batch.inputs[index], results[index]);
    if (isMistake(verdict)) status = Status::Fails;
    if (verdict == Verdict::Unsure || stalls(results[index])) unfinished_ = batch.group;
  }
  const bool isWhole = hasEnded(batch.group) && unfinished_ != batch.group && !results.empty();
  if (isWhole && status == Status::NotRun) status = Status::Passes;
}

void Trial::confirm() {
  if (stalls(suspect_->ran)) {
    convict(*suspect_);
  } else {
    start(Phase::Confirming, {suspect_->group, {suspect_->input}, longTime});
  }
}

void Trial::takeConfirmation(const Batch& batch, std::span<const Ran> results) {
  Failure suspect = *std::exchange(suspect_, std::nullopt);
  if (findMistakes(batch, results)) {
    convict(*std::exchange(suspect_, std::nullopt));
    if (shrinker_ || hasStalled_) return;
    shrinker_.emplace(problem_, suspect.input);
    shrink();
  } else if (!shrinker_) {
    convict(std::move(suspect));
    judgement_.keepsState = !results.empty() && !results.front().stop;
  }
}

void Trial::shrink() {
  const Failure& simplest = suspect_ ? *suspect_ : *judgement_.failure;
  const double seconds = problem_.isTiny(simplest.input) ? shortTime : longTime;
  start(Phase::Shrinking, {simplest.group, shrinker_->propose(problem_, simplest.input), seconds});
  if (!batch_ && suspect_) confirm();
}

void Trial::takeProposals(const Batch& batch, std::span<const Ran> results) {
  if (findMistakes(batch, results) && !hasStalled_) {
    shrink();
  } else if (suspect_) {
    confirm();
  }
}

void Trial::count() {
  const Failure& failure = *judgement_.failure;
  Batch batch{failure.group, {failure.input}, countingTime, mostCountedSteps};
  if (problem_.isTiny(failure.input)) {
    batch.mostSteps += plan_.largestTable;
  } else {
    batch.inputs = ladderTo(problem_, plan_, failure.input);
  }
  start(Phase::Counting, std::move(batch));
}

void Trial::takeCounts(const Batch& batch, std::span<const Ran> results) {
  if (findMistakes(batch, results)) {
    statusOf(batch.group) = Status::Fails;
    confirm();
  } else if (!problem_.isTiny(judgement_.failure->input)) {
    takeGrowth(batch, results);
  } else if (!results.empty() && results.front().stop == Stop::Steps) {
    judgement_.failure->ran = results.front();
    judgement_.failure->ran.steps = batch.mostSteps;
    judgement_.isEndless = true;
    blameSteps();
  }
}

void Trial::takeGrowth(const Batch& batch, std::span<const Ran> results) {
  std::vector<Growth> growth;
  for (std::size_t index = 0; index < results.size() && !outgrowsNeed(growth); ++index) {
    const Input& input = batch.inputs[index];
    const bool isCut = results[index].stop == Stop::Steps;
    if (results[index].stop && !isCut) break;
    growth.push_back({static_cast<double>(problem_.sizeOf(input)),
                      isCut ? batch.mostSteps : results[index].steps,
                      problem_.stepsNeededFor(input), isCut});
  }
  if (!outgrowsNeed(growth)) return;
  judgement_.needsMemo = !problem_.needsFormula && explodes(growth);
  judgement_.growth = std::move(growth);
  blameSteps();
}

void Trial::blameSteps() {
  judgement_.verdict = Verdict::TooSlow;
  statusOf(judgement_.failure->group) = Status::Fails;
}

Status& Trial::statusOf(Group group) {
  return std::ranges::find(judgement_.groups, group, &GroupStatus::group)->status;
}

bool Trial::hasEnded(Group group) const {
  return tested_ == plan_.batches.size() || plan_.batches[tested_].group != group;
}

bool Trial::findMistakes(const Batch& batch, std::span<const Ran> results) {
  bool isFound = false;
  for (std::size_t index = 0; index < results.size(); ++index) {
    const Input& input = batch.inputs[index];
    const Verdict verdict = verdictOn(input, results[index]);
    if (verdict == Verdict::Right) {
      judgement_.largestRight =
          std::max(judgement_.largestRight, static_cast<double>(problem_.sizeOf(input)));
    }
    if (!isMistake(verdict)) continue;
    isFound = true;
    if (suspect_ && !isSimpler(problem_, input, suspect_->input)) continue;
    suspect_ = {batch.group, input, results[index]};
  }
  return isFound;
}

Verdict Trial::verdictOn(const Input& input, const Ran& ran) const {
  if (ran.stop == Stop::Crash) return Verdict::Error;
  if (ran.stop) {
    const bool isRunaway =
        ran.stop == Stop::Memory || ran.stop == Stop::Stack || ran.stop == Stop::Output;
    return isRunaway && problem_.isTiny(input) ? Verdict::Error : Verdict::Unsure;
  }
  return accepts(problem_, *problem_.answerTo(input), ran.value) ? Verdict::Right : Verdict::Wrong;
}

void Trial::convict(Failure failure) {
  judgement_.verdict = verdictOn(failure.input, failure.ran);
  failure.ran.value = answerIn(problem_, failure.ran.value);
  judgement_.failure = std::move(failure);
}

}  // namespace ptw::judge

// A Trial judges one program. The program runs elsewhere and takes its time, so the trial hands out
// a batch of cases, is told how they ran, and so on until it has a judgement.
#pragma once

#include <ptw/judge/answer.hpp>
#include <ptw/judge/growth.hpp>
#include <ptw/judge/shrinker.hpp>

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace ptw::judge {

// Small has only the tiny inputs. So has Harder, which takes the problem's harder inputs.
// Whole leaves out the large groups after a mistake. Thorough runs them too, for partial credit.
enum class Scope : std::uint8_t { Small, Whole, Harder, Thorough };

// Only counted steps make a program too slow. If anything else keeps it from finishing an input
// that is not tiny, the lack may be ours, and we are unsure.
enum class Verdict : std::uint8_t { Right, Wrong, Error, TooSlow, Unsure };

struct GroupStatus {
  enum class Status : std::uint8_t { NotRun, Passes, Fails };

  Group group = Group::Examples;
  Status status = Status::NotRun;
};

// A case that was not passed.
struct Failure {
  Group group = Group::Examples;
  Input input;
  Ran ran;
};

struct Judgement {
  Verdict verdict = Verdict::Right;
  std::size_t cases = 0;  // without those that were run to confirm, shrink or count
  std::vector<GroupStatus> groups;
  std::optional<Failure> failure;
  double largestRight = 0;  // the size of the largest input that it has answered rightly
  bool isEndless = false;   // it ran out of steps on a tiny input
  bool keepsState = false;  // it fails only after other cases
  std::vector<Growth> growth;
  bool needsMemo = false;
};

class Trial {
 public:
  Trial(Problem problem, Scope scope);

  // None once the judgement is complete.
  [[nodiscard]] const std::optional<Batch>& batch() const { return batch_; }
  // For a problem with a key. Of each batch, only the cases that it has learnt are to be run.
  void learn(const Input& input, const KeyEntry& entry) { (*problem_.key)[input] = entry; }

  // A result for each case of the batch, or for each up to one that has stopped the program.
  void take(std::span<const Ran> results);

  [[nodiscard]] const Judgement& judgement() const { return judgement_; }

 private:
  enum class Phase : std::uint8_t { Testing, Confirming, Shrinking, Counting, Finishing };

  void takeTests(const Batch& batch, std::span<const Ran> results);
  void takeConfirmation(const Batch& batch, std::span<const Ran> results);
  void takeProposals(const Batch& batch, std::span<const Ran> results);
  void takeCounts(const Batch& batch, std::span<const Ran> results);
  void takeGrowth(const Batch& batch, std::span<const Ran> results);
  void takeRest(const Batch& batch, std::span<const Ran> results);

  void test();
  void finish();
  void confirm();
  void shrink();
  void count();
  void blameSteps();
  void start(Phase phase, Batch batch);

  // Notes the simplest mistake as the suspect, and returns whether there was any.
  bool findMistakes(const Batch& batch, std::span<const Ran> results);
  [[nodiscard]] Verdict verdictOn(const Input& input, const Ran& ran) const;
  [[nodiscard]] GroupStatus::Status& statusOf(Group group);
  [[nodiscard]] bool hasEnded(Group group) const;
  void convict(Failure failure);

  Problem problem_;
  Plan plan_;
  Scope scope_;
  std::size_t tested_ = 0;  // batches of the plan
  Phase phase_ = Phase::Testing;
  std::optional<Batch> batch_;
  // The simplest mistake so far. It was made after other cases, so it has yet to be seen alone.
  std::optional<Failure> suspect_;
  std::optional<Shrinker> shrinker_;
  bool hasStalled_ = false;  // a case took seconds to fail, which is not worth a second wait
  std::optional<Group> unfinished_;  // the latest group with a case that gave no answer
  Judgement judgement_;
};

}  // namespace ptw::judge

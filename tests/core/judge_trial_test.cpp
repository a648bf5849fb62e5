// Verdicts on programs that are wrong, that crash, or that are too slow.
#include "judge_support.hpp"

#include <ptw/coins/linear.hpp>

#include <cmath>
#include <cstdint>
#include <map>
#include <set>

namespace ptw::test {
namespace {

using judge::Group;
using judge::Scope;
using judge::Stop;
using judge::Verdict;
using Status = judge::GroupStatus::Status;

// The program is called wrong, on an input that its judge could pose and that it really gets wrong.
Input caught(std::string_view id, const Program& program) {
  const Tried result = tried(id, program);
  REQUIRE(result.verdict == Verdict::Wrong);
  CHECK_FALSE(result.keepsState);
  CHECK(result.batches.size() < 40);
  for (const judge::Batch& batch : result.batches) {
    const auto meets = [&](const Input& input) { return meetsStatement(id, input); };
    CHECK(std::ranges::all_of(batch.inputs, meets));
  }
  const judge::Problem& problem = problemCalled(id);
  CHECK_FALSE(accepts(problem, *problem.answerTo(result.input()), program(result.input()).value));
  return result.input();
}

// Right, except that it does this on the inputs for which `isAffected`.
Program rightExcept(std::string_view id, const std::function<bool(const Input&)>& isAffected,
                    const Ran& ran) {
  return [=](const Input& input) { return isAffected(input) ? ran : solved(id, input); };
}

auto longerThan(std::size_t length) {
  return [=](const Input& input) { return input[0].size() > length; };
}

Score leadWithoutDiagonal(Rest row) {
  if (row.size() == 1) return 0;
  return std::max(row.front() - leadWithoutDiagonal(row.subspan(1)),
                  row.back() - leadWithoutDiagonal(row.first(row.size() - 1)));
}

TEST_CASE("a right program passes every group, in few batches") {
  for (const judge::Problem& problem : judge::problems()) {
    INFO(problem.id);
    const Tried result =
        tried(problem.id, [&](const Input& input) { return solved(problem.id, input); });
    CHECK(result.verdict == Verdict::Right);
    CHECK(result.batches.size() <= 20);
    for (const auto [group, status] : result.groups) CHECK(status == Status::Passes);
  }
}

TEST_CASE("a formula of even and odd sums is caught") {
  // It takes an end, and then lets the opponent have the better parity of the rest.
  const auto formula = [](const Input& input) {
    const Rest row = input[0];
    const auto edgeIn = [](Rest rest) {
      Score edge = 0;
      for (const Score number : rest) edge = number - edge;
      return std::abs(edge);
    };
    return returning(row.size() % 2 == 0 || row.front() >= edgeIn(row.subspan(1)) ||
                     row.back() >= edgeIn(row.first(row.size() - 1)));
  };
  const Numbers row = caught("predict-the-winner", formula)[0];
  CHECK(row.size() <= 7);
  CHECK(std::ranges::max(row) <= 5);
}

TEST_CASE("a diagonal that is never set is caught") {
  const auto program = [](const Input& input) {
    return returning(leadWithoutDiagonal(input[0]) >= 0);
  };
  CHECK(caught("predict-the-winner", program) == Input{{1, 2, 1}});
}

TEST_CASE("taking the larger end is caught in Stone Game") {
  const auto greedy = [](const Input& input) { return returning(greedyLead(input[0]) > 0); };
  CHECK(caught("stone-game", greedy) == Input{{1, 2, 1, 1}});
}

TEST_CASE("taking while the values are positive is caught in Stone Game III") {
  const auto program = [](const Input& input) {
    const Numbers& values = input[0];
    Score lead = 0;
    for (std::size_t i = 0, turn = 0; i < values.size(); ++turn) {
      const std::size_t last = std::min(i + 3, values.size());
      lead += signedFor(turn % 2 == 0, values[i++]);
      while (i < last && values[i] > 0) lead += signedFor(turn % 2 == 0, values[i++]);
    }
    return returningAnswer(StoneGameIII::answer({.difference = lead}));
  };
  CHECK(caught("stone-game-iii", program)[0].size() == 3);
}

TEST_CASE("a reach that is not halved is caught in Can I Win") {
  const auto program = [](const Input& input) {
    const Score max = input[0][0];
    const bool isMissed = input[1][0] > max * (max + 1) / 2 && input[1][0] <= max * (max + 1);
    return isMissed ? returning(max % 2 == 1) : solved("can-i-win", input);
  };
  CHECK(caught("can-i-win", program) == Input{{1}, {2}});
}

TEST_CASE("Can I Win is asked every small pair") {
  std::set<Input> asked;
  const auto right = [](const Input& input) { return solved("can-i-win", input); };
  for (const judge::Batch& batch : tried("can-i-win", right).batches) {
    asked.insert(batch.inputs.begin(), batch.inputs.end());
  }
  for (Score max = 1; max <= 12; ++max) {
    for (Score target = 0; target <= max * (max + 1) / 2 + 1; ++target) {
      REQUIRE(asked.contains({{max}, {target}}));
    }
  }
}

TEST_CASE("losing a tie fails the ties, and every cheap group still gets its status") {
  const Tried result = tried(
      "predict-the-winner", [](const Input& input) { return returning(linearLead(input[0]) > 0); });
  CHECK(result.input() == Input{{0}});
  CHECK(result.statusOf(Group::Examples) == Status::Passes);
  CHECK(result.statusOf(Group::Ties) == Status::Fails);
  CHECK(result.statusOf(Group::Random) != Status::NotRun);
  CHECK(result.statusOf(Group::Limits) == Status::NotRun);
}

TEST_CASE("only Stone Game's harder inputs tell a solution from `return true`") {
  const auto always = [](const Input& /*input*/) { return returning(true); };
  CHECK(tried("stone-game", always).verdict == Verdict::Right);
  CHECK(tried("stone-game", always, Scope::Harder).input() == Input{{1, 3, 1}});
  for (const Score least : {0, 1}) {
    const auto program = [=](const Input& input) {
      return returning(linearLead(input[0]) >= least);
    };
    CHECK(tried("stone-game", program, Scope::Harder).verdict == Verdict::Right);
  }
}

TEST_CASE("a sum that overflows 32 bits is caught on a short row") {
  for (const std::string_view id : {"cses-removal-game", "atcoder-dp-l"}) {
    const auto program = [=](const Input& input) {
      const auto answer = problemCalled(id).answerTo(input);
      return printing(static_cast<std::int32_t>(std::get<Score>(*answer)));
    };
    CHECK(caught(id, program)[0].size() <= 6);
  }
}

TEST_CASE("a thorough trial keeps the verdict, and gives each large group its status") {
  const auto isPair = [](const Input& input) { return input[0].size() == 2; };
  const Program wrongOnPairs = rightExcept("atcoder-dp-l", isPair, printing(-1));
  const Tried whole = tried("atcoder-dp-l", wrongOnPairs);
  const Tried thorough = tried("atcoder-dp-l", wrongOnPairs, Scope::Thorough);
  CHECK(thorough.verdict == Verdict::Wrong);
  CHECK(thorough.input() == whole.input());
  CHECK(whole.groups.back().status == Status::NotRun);
  CHECK(thorough.groups.back().status == Status::Passes);

  const Program alwaysWrong = [](const Input&) { return printing(-1); };
  CHECK(tried("atcoder-dp-l", alwaysWrong, Scope::Thorough).groups.back().status == Status::Fails);
}

TEST_CASE("a thorough trial runs the groups after one that has run out of time") {
  const auto isPair = [](const Input& input) { return input[0].size() == 2; };
  const Program stuck = rightExcept("atcoder-dp-l", isPair, Ran{.stop = Stop::Time});
  const Tried whole = tried("atcoder-dp-l", stuck);
  const Tried thorough = tried("atcoder-dp-l", stuck, Scope::Thorough);
  CHECK(thorough.verdict == whole.verdict);
  CHECK(std::ranges::count(thorough.groups, Status::NotRun, &judge::GroupStatus::status) > 0);
  CHECK(whole.groups.back().status == Status::NotRun);
  CHECK(thorough.groups.back().status == Status::Passes);
}

TEST_CASE("a failure is shrunk to the smallest input that has it") {
  const Ran wrong = returning(Score{-1});
  for (const std::size_t length : {8U, 23U, 64U}) {
    const Input input =
        caught("stone-game-ii", rightExcept("stone-game-ii", longerThan(length), wrong));
    CHECK(input[0].size() == length + 1);
    CHECK(std::ranges::max(input[0]) <= 10);
  }
  const auto isHigh = [](const Input& input) { return std::ranges::max(input[0]) >= 777; };
  CHECK(sumOf(caught("stone-game-vii", rightExcept("stone-game-vii", isHigh, wrong))[0]) == 778);
  const auto isLarge = [](const Input& input) { return input[0][0] > 57; };
  CHECK(caught("nim-game", rightExcept("nim-game", isLarge, returning(true))) == Input{{60}});
}

TEST_CASE("a table that is one too small is an error at the judge's limit") {
  const Ran crash{.stop = Stop::Crash, .tag = 7};
  const Tried result =
      tried("stone-game-vii", rightExcept("stone-game-vii", longerThan(999), crash));
  CHECK(result.verdict == Verdict::Error);
  CHECK(result.input()[0].size() == 1000);
  CHECK(result.failure->ran.tag == 7U);
  CHECK(result.statusOf(Group::Limits) == Status::Fails);
}

TEST_CASE("a program that fails only after other cases keeps state") {
  const auto program = [byLength = std::map<std::size_t, Ran>()](const Input& input) mutable {
    return byLength.emplace(input[0].size(), solved("stone-game-ii", input)).first->second;
  };
  const Tried result = tried("stone-game-ii", program);
  CHECK(result.verdict == Verdict::Wrong);
  CHECK(result.keepsState);
}

TEST_CASE(
    "running out of something is an error on a tiny input, and leaves us unsure on a large one") {
  const std::string_view id = "stone-game-iii";
  for (const Stop stop : {Stop::Stack, Stop::Output, Stop::Memory}) {
    const Tried tiny = tried(id, rightExcept(id, longerThan(4), stopped(stop)));
    CHECK(tiny.verdict == Verdict::Error);
    CHECK(tiny.input()[0].size() == 5);
    CHECK(tiny.failure->ran.stop == stop);
    const Tried large = tried(id, rightExcept(id, longerThan(900), stopped(stop)));
    CHECK(large.verdict == Verdict::Unsure);
    CHECK(large.largestRight == 512);
    CHECK(large.statusOf(Group::Limits) == Status::NotRun);
  }
}

TEST_CASE("the clock alone never makes a program too slow") {
  for (const std::size_t length : {0U, 5U, 30U}) {
    const auto program = rightExcept("stone-game", longerThan(length), stopped(Stop::Time));
    CHECK(tried("stone-game", program).verdict == Verdict::Unsure);
  }
}

TEST_CASE("a program that is still counting its steps on a tiny input never ends") {
  const Ran endless{.stop = Stop::Time, .steps = 1'000'000'000};
  const Tried result = tried("stone-game", rightExcept("stone-game", longerThan(5), endless));
  CHECK(result.verdict == Verdict::TooSlow);
  CHECK(result.isEndless);
}

TEST_CASE("a wrong answer outranks a timeout") {
  const Tried result = tried("stone-game-vii", [](const Input& input) {
    return input[0].size() > 6 ? stopped(Stop::Time) : returning(Score{0});
  });
  CHECK(result.verdict == Verdict::Wrong);
  CHECK_FALSE(result.isEndless);
}

TEST_CASE("only the growth of its steps makes a program too slow, and tells if a memo is missing") {
  const auto triedWith = [](const std::function<double(double)>& stepsFor) {
    return tried("stone-game", [=](const Input& input) {
      const auto n = static_cast<double>(input[0].size());
      Ran ran = n > 400 || stepsFor(n) > 1e9 ? stopped(Stop::Time) : returning(true);
      ran.steps = static_cast<std::size_t>(std::min(stepsFor(n), 1e9));
      return ran;
    });
  };
  CHECK(triedWith([](double n) { return 30 * n * n; }).verdict == Verdict::Unsure);

  const Tried cubic = triedWith([](double n) { return n * n * n; });
  CHECK(cubic.verdict == Verdict::TooSlow);
  CHECK_FALSE(cubic.needsMemo);

  const Tried exponential = triedWith([](double n) { return std::exp2(n); });
  CHECK(exponential.verdict == Verdict::TooSlow);
  CHECK(exponential.needsMemo);
  const auto size = static_cast<std::size_t>(exponential.growth.back().size);
  CHECK(exponential.growth.back().steps == std::size_t{1} << size);
}

TEST_CASE("a made-up minus infinity is caught, however long a row it takes") {
  for (const Score floor : {-1000, -10'000, -100'000, -1'000'000}) {
    const auto program = [=](const Input& input) {
      const Numbers& row = input[0];
      Numbers leads(row.size() + 1, floor);
      leads.back() = 0;
      for (std::size_t i = row.size(); i-- > 0;) {
        Score gain = 0;
        for (std::size_t last = i; last < std::min(i + 3, row.size()); ++last) {
          gain += row[last];
          leads[i] = std::max(leads[i], gain - leads[last + 1]);
        }
      }
      return returningAnswer(StoneGameIII::answer({.difference = leads[0]}));
    };
    INFO(floor);
    CHECK(tried("stone-game-iii", program).verdict == Verdict::Wrong);
  }
}

}  // namespace
}  // namespace ptw::test

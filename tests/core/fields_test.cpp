#include "support.hpp"

#include <ptw/can_i_win.hpp>
#include <ptw/dp/parse.hpp>
#include <ptw/nim.hpp>

#include <string>
#include <string_view>

namespace ptw::test {
namespace {

using Texts = std::initializer_list<std::string_view>;

template <typename Game>
void reads(const dp::Input& expected, Texts texts) {
  for (const std::string_view text : texts) {
    CAPTURE(std::string(text));
    const auto parsed = dp::parse(Game::fields, text);
    CHECK((parsed ? parsed->input : dp::Input()) == expected);
  }
}

template <typename Game>
void refuses(std::string_view text, ErrorCode code, const std::string& culprit) {
  CAPTURE(std::string(text));
  const auto parsed = dp::parse(Game::fields, text);
  REQUIRE_FALSE(parsed);
  CHECK(parsed.error().code == code);
  CHECK(std::string(text.substr(parsed.error().where.begin, parsed.error().where.size())) ==
        culprit);
}

TEST_CASE("a number is read with its name or without") {
  reads<Nim>({{4}, {1, 2, 3}},
             {"4", "n = 4", "N=4\n", "4 stones", "int n = 4; // 5", "Input: n = 4\nOutput: false",
              "Example 1:\n\n**Input:** `n = 4`", "Input\n4", "canWinNim(4)", "{\"n\": 4}",
              "输入：n = 4\n输出：false", "\ufeffｎ＝４\r\n", "Stones\r\n4\r\n"});
  reads<Nim>({{1'000'000}, {1, 2, 3}}, {"1,000,000", "1 000 000", "n = 1,000,000", "10^6", "1e6"});
}

TEST_CASE("a set is read with its name, in brackets, or as a judge gives it") {
  reads<Nim>({{10}, {1, 3, 4}},
             {"stones = 10, take = [1,3,4]", "take: 4, 3, 1, 1; stones: 10", "10, take 1 3 4",
              "10 stones, take {1, 3, 4}", "10 [1, 3, 4]", "10\n1 3 4", "10 3\n1 3 4",
              "3 10\r\n1 3 4\r\n", "10 3\n1\n3\n4", "{\"stones\": 10, \"take\": [\n1,\n3,\n4\n]}",
              "int n = 10, take[3] = {1, 3, 4};", "stones=10&take=1,3,4",
              "{'stones': '10', 'take': ['1','3','4']}"});
  reads<Nim>({{400}, {2, 3}}, {"2 400\n2 3"});
  reads<Nim>({{2400}, {2, 3}}, {"2,400\n2 3", "2,400, take 2, 3"});
}

TEST_CASE("two numbers are read by their names in either order, or else in the fields' order") {
  reads<CanIWin>(
      {{10}, {11}},
      {"maxChoosableInteger = 10, desiredTotal = 11", "target = 11, max = 10", "10 11", "10\n11",
       "10,11", "[10, 11]", "canIWin(10, 11)", "10, target 11", "１０，１１",
       "maxChoosableInteger =\n10\ndesiredTotal =\n11", "{'desired_total': 11, 'max': 10}",
       R"({"input": {"max": "10", "target": 11}, "output": false})"});
  reads<CanIWin>({{20}, {200}}, {"20,200", "20 200"});
  reads<CanIWin>({{5}, {-3}}, {"max = 5, target = −3"});
}

TEST_CASE("a text that is not clear is refused at its cause") {
  using enum ErrorCode;
  refuses<Nim>("10 1 3 4", UnnamedNumbers, "10 1 3 4");
  refuses<Nim>("10 2\n1 3 4", UnnamedNumbers, "10 2\n1 3 4");
  refuses<Nim>("4\n8", UnnamedNumbers, "4\n8");
  refuses<Nim>("10\n3\n1 3 4", UnnamedNumbers, "10\n3\n1 3 4");
  refuses<Nim>("n = 4, n = 5", RepeatedField, "n");
  refuses<Nim>("stones = 10, taek = [1, 2]", UnknownField, "taek");
  refuses<Nim>("stones = 10, take = []", MissingField, "take");
  refuses<Nim>("stones = 10, take = [1, 3", Unbalanced, "[");
  refuses<Nim>("stones = 10, take = [1, 0]", OutOfRange, "0");
  refuses<Nim>("stones = 10, take = 1-3", Range, "1-3");
  refuses<Nim>("n = 4.5", OutOfRange, "4.5");
  refuses<Nim>("n = 1.000", AmbiguousPoint, "1.000");
  refuses<Nim>("n = 4 5", NotOneNumber, "4 5");
  refuses<Nim>("ten", NotANumber, "ten");
  refuses<Nim>("", MissingField, "");
  refuses<CanIWin>("10", MissingField, "");
  refuses<CanIWin>("21 100", OutOfRange, "21");
  refuses<CanIWin>("10 11 12", UnnamedNumbers, "10 11 12");
  refuses<CanIWin>("11, max = 10", UnnamedNumbers, "11");
  refuses<CanIWin>("11 target, 10 max", UnnamedNumbers, "11");
}

}  // namespace
}  // namespace ptw::test

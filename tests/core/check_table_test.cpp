// Reading tables. tests/programs checks the diagnosis, on tables that real programs print.
#include "support.hpp"

#include <ptw/coins/check_table.hpp>

#include <string>

namespace ptw::test {
namespace {

Result<TableCheck> check(std::string_view text) { return checkTable(rowOf({1, 5, 2}), text); }

std::string textOf(const std::vector<Numbers>& table) {
  std::string text;
  for (const Numbers& line : table) {
    for (const Score value : line) text += std::to_string(value) + ' ';
    text += '\n';
  }
  return text;
}

// By trying every game on the interval.
Entry entryBy(Meaning meaning, const Row& row, Interval cell) {
  const auto numbers = row.numbers().subspan(cell.i, cell.length());
  const auto sum = static_cast<double>(sumOf(numbers));
  const auto mover = static_cast<double>(minimaxScore(numbers));
  const auto first =
      static_cast<double>(minimaxScore(numbers, (row.size() - cell.length()) % 2 == 0));
  const std::array<Entry, 6> entries{{{Entry::Kind::Exact, 2 * mover - sum},
                                      {Entry::Kind::Exact, mover},
                                      {Entry::Kind::Exact, 2 * first - sum},
                                      {Entry::Kind::Exact, first},
                                      {Entry::Kind::Exact, mover, sum - mover},
                                      {Entry::Kind::Exact, first, sum - first}}};
  return entries.at(static_cast<std::size_t>(meaning));
}

}  // namespace

TEST_CASE("a table is read by its numbers and lines, whatever stands around them") {
  struct Style {
    std::string open, between, close, afterCell, afterLine;
  };
  const std::vector<Style> styles{{"", ",", "", " ", "\n"},
                                  {"[", ", ", "]", ", ", "\n"},
                                  {"P[first=", ", second=", "]", ", ", "], ["},
                                  {"", "=", "", ", ", "\n"},
                                  {"Pair(x=", ", y=", ")", " ", "\n"},
                                  {"{ \"me\": ", ", \"you\": ", " }", ",", ","}};
  for (const Numbers& numbers : {Numbers{1, 5, 233, 7}, {3, 9, 1, 2, 8, 14, 6, 11, 5, 7, 13, 4}}) {
    const Row row = rowOf(numbers);
    const auto print = [&](const Style& style, Score slip) {
      std::string text;
      for (std::size_t i = 0; i < row.size(); ++i) {
        for (std::size_t j = 0; j < row.size(); ++j) {
          const Rest rest = i <= j ? row.numbers().subspan(i, j - i + 1) : Rest{};
          const Score own = minimaxScore(rest) + (rest.size() == row.size() ? slip : 0);
          text += style.open + std::to_string(own) + style.between +
                  std::to_string(sumOf(rest) - own) + style.close + style.afterCell;
        }
        text += style.afterLine;
      }
      return text;
    };
    for (const Style& style : styles) {
      CAPTURE(print(style, 0));
      const auto right = checkTable(row, print(style, 0));
      const auto wrong = checkTable(row, print(style, 1));
      REQUIRE((right && wrong));
      CHECK_FALSE(right->firstWrong);
      CHECK(wrong->firstWrong == wholeOf(row));
    }
  }
  const auto arrays = check("[array([1, 4, -2]), array([0, 5, 3]), array([0, 0, 2])]");
  CHECK((arrays && !arrays->firstWrong));
}

TEST_CASE("a wrong pair is blamed on no bug and on no number that it may not be due to") {
  const auto second = check("[[(1,0),(5,0),(3,0)],[(0,0),(5,0),(5,0)],[(0,0),(0,0),(2,0)]]");
  CHECK((!second || (second->firstWrong && second->suspects.empty())));
  // The opponent's total comes first, and only the 99 is wrong.
  const auto turned = check("[[(0,1),(1,5),(5,99)],[(0,0),(0,5),(2,5)],[(0,0),(0,0),(0,2)]]");
  REQUIRE_FALSE(turned);
  CHECK(turned.error().code == ErrorCode::TableUnknown);
}

TEST_CASE("a cell that holds what the table started with need not be unfilled") {
  const auto verdict = check("[[1,4,0],[0,5,3],[0,0,2]]");
  REQUIRE(verdict);
  CHECK(verdict->suspects == std::vector{Cause::Unfilled, Cause::Floor});
  CHECK(verdict->testRow);
}

TEST_CASE("a table is read in any common print") {
  for (const char* text : {
           "[[1,4,-2],[0,5,3],[0,0,2]]",
           "dp = [[1, 4, -2], [None, 5, 3], [None, None, 2]]",
           "[[1, 4, -2], [5, 3], [2]]",
           "{{1, 4, -2}, {-1, 5, 3}, {-1, -1, 2}}",
           "[1, 4, -2]\r\n[0, 5, 3]\r\n[0, 0, 2]\r\nFalse\r\n",
           "[ [ 1, 4, -2 ], [ <1 empty item>, 5, 3 ], [ <2 empty items>, 2 ] ]",
           "[ Int32Array(3) [ 1, 4, -2 ], Int32Array(3) [ 0, 5, 3 ], Int32Array(3) [ 0, 0, 2 ] ]",
           "array([[ 1.,  4., -2.],\n [-inf,  5.,  3.],\n [-inf, -inf,  2.]], dtype=float64)",
           "[[np.int64(1), np.int64(4), np.int64(-2)], [0, 5, 3], [0, 0, 2]]",
           "[[1n, 4n, -2n], [-9223372036854775808n, 5n, 3n], [0n, 0n, 2n]]",
           "1 4 -2\n5 3\n2",
           "DP table:\n  1  4 \u22122\n  .  5  3\n  -  x  2\n",
           "1,4,-2\n,5,3\n,,2",
           "dp[0]: 1 4 -2\ndp[1]: 0 5 3\ndp[2]: 0 0 2",
           "dp[0] = [1, 4, -2]\ndp[1] = [0, 5, 3]\ndp[2] = [0, 0, 2]",
           "i=0 1 4 -2\ni=1 5 3\ni=2 2",
           "|i / j|0|1|2|\n|--:|--:|--:|--:|\n|0|1|4|-2|\n|1||5|3|\n|2|||2|",
           "[[[1, 0], [5, 1], [3, 5]], [[0, 0], [5, 0], [5, 2]], [[0, 0], [0, 0], [2, 0]]]",
           "(1, 0) (5, 1) (3, 5)\n(5, 0) (5, 2)\n(2, 0)",
           "1.000 4.000 -2.000\n0.000 5.000 3.000\n0.000 0.000 2.000",
           "{(2, 2): 2, (1, 1): 5, (1, 2): 3, (0, 0): 1, (0, 1): 4, (0, 2): -2}",
           "defaultdict(<class 'int'>, {(1, 2): 3, (0, 1): 4, (0, 2): -2})",
           "{(0, 2, True): -2, (1, 2, False): -3, (0, 1, False): -4}",
           "{0: {0: 1, 1: 4, 2: -2}, 1: {1: 5, 2: 3}, 2: {2: 2}}",
           "Map(3) { '1,2' => 3, '0,1' => 4, '0,2' => -2 }",
           "{1-2=3, 0-1=4, 0-2=-2}",
           "dp[1][2] = 3\ndp[0][1] = 4\ndp[0][2] = -2",
           "$ ./a.out\n3\n1 5 2\n1 4 -2\n0 5 3\n0 0 2\n-2\nfalse\n\nDone in 0.2 s",
           "nums = [1, 5, 2]\n[[1, 4, -2], [0, 5, 3], [0, 0, 2]]\nlead: -2",
           "[[1, 4, 0], [0, 5, 3], [0, 0, 2]]\n[[1, 4, -2], [0, 5, 3], [0, 0, 2]]",
           "   0  1  2\n0  1  4 -2\n1  0  5  3\n2  0  0  2",
           "1 5 2\n4 3 2\n-2 3 2",
           "dp[1][2] = 5 - 2 = 3\ndp[0][1] = 5 - 1 = 4\ndp[0][2] = 1 - dp[1][2] = 1-3 = -2",
           "dp[1][2] = 3 vs -3 -> 3\ndp[0][1] = -4 vs 4 -> 4\ndp[0][2] = -2 vs -2 -> -2",
           "dp[1][2] = max(3, -3) = 3\ndp[0][1] = max(1 - 5, 5 - 1) = 4\ndp[0][2] = -2",
           "dp[1][2]=3 dp[0][1]=4 dp[0][2]=-2",
           "dp[1][2] = 3, left = 3\ndp[0][1] = 4, left = -4\ndp[0][2] = -2, left = -2",
           "[((0, 1), 4), ((0, 2), -2), ((1, 2), 3)]",
           "(1, 2) 3\n(0, 1) 4\n(0, 2) -2",
           "0 [1, 4, -2]\n1 [0, 5, 3]\n2 [0, 0, 2]",
           "i=0 [1, 4, -2]\ni=1 [0, 5, 3]\ni=2 [0, 0, 2]",
           "[1, 5, 2]\ni = 1 [1, 5, 3]\ni = 0 [1, 4, -2]",
           "Enter coins: 1 4 -2\n0 5 3\n0 0 2\nProcess returned 0 (0x0)",
       }) {
    CAPTURE(text);
    const auto checked = check(text);
    REQUIRE(checked);
    CHECK_FALSE(checked->firstWrong);
  }
}

TEST_CASE("a table of the wrong shape is refused with the size that it needs") {
  for (const char* text : {"", "1 4 -2", "[[1, 4, -2], [5, 3]]",
                           "[[3, 1, 9, 7], [0, 2, 8, -4], [0, 0, 10, 6], [0, 0, 0, 4]]"}) {
    CAPTURE(text);
    CHECK(check(text).error().code == ErrorCode::TableShape);
    CHECK(check(text).error().limit == 3);
  }
  CHECK(check("1 4 -2\n5 3").error().found == 2);
  CHECK(check("1 4 \u22122\n5\n2").error().where.begin == 9);
  CHECK(check("1 4 -2\n5 3.5\n2").error().code == ErrorCode::TableRounded);
  CHECK(check("1,4,(2)\n5,3\n2").error().code == ErrorCode::NotANumber);
}

TEST_CASE("the first wrong cell is the first in fill order, and a slip is no known bug") {
  const TableCheck checked = *check("1 4 99\n5 99\n2");
  CHECK(checked.firstWrong == Interval{1, 2});
  CHECK(checked.expected[{1, 2}] == 3);
  CHECK(checked.suspects.empty());
  CHECK_FALSE(checked.cause());
}

TEST_CASE("a table of the mover's totals is right, and a slip in it is found") {
  for (const Row& row : seededRows(12, 4)) {
    auto totals = moverTotals(row);
    REQUIRE_FALSE(checkTable(row, textOf(totals))->firstWrong);
    if (row.size() < 4) continue;
    --totals[1][3];
    REQUIRE(checkTable(row, textOf(totals))->firstWrong == Interval{1, 3});
  }
}

TEST_CASE("a right table is recognised in every meaning and every layout") {
  using Index = std::size_t (*)(std::size_t, std::size_t);
  const std::vector<std::pair<Index, Index>> layouts{
      {[](auto i, auto) { return i; }, [](auto, auto j) { return j; }},
      {[](auto i, auto) { return i + 1; }, [](auto, auto j) { return j + 1; }},
      {[](auto i, auto) { return i; }, [](auto, auto j) { return j + 1; }},
      {[](auto, auto j) { return j; }, [](auto i, auto) { return i; }},
      {[](auto i, auto) { return i; }, [](auto i, auto j) { return j - i + 1; }},
      {[](auto i, auto j) { return j - i; }, [](auto i, auto) { return i; }}};
  const Row row = rowOf({6, 1, 9, 14, 2, 8, 3});
  for (const Meaning meaning : {Meaning::Lead, Meaning::Total, Meaning::FirstLead,
                                Meaning::FirstTotal, Meaning::Totals, Meaning::SeatTotals}) {
    for (const auto& [line, column] : layouts) {
      OwnTable table(12, std::vector<Entry>(12, {Entry::Kind::Exact, -1}));
      for (std::size_t i = 0; i < row.size(); ++i) {
        for (std::size_t j = i; j < row.size(); ++j) {
          table[line(i, j)][column(i, j)] = entryBy(meaning, row, {i, j});
        }
      }
      const TableCheck checked = *checkTable(row, table);
      REQUIRE_FALSE(checked.firstWrong);
      REQUIRE(checked.convention.meaning == meaning);
      REQUIRE(checked.convention.layout.line.of({2, 5}, row.size()) == line(2, 5));
      REQUIRE(checked.convention.layout.column.of({2, 5}, row.size()) == column(2, 5));

      table[line(1, 4)][column(1, 4)].value += 100;
      REQUIRE(checkTable(row, table)->firstWrong == Interval{1, 4});
    }
  }
}

TEST_CASE("a table that counts for the other side is right too") {
  const auto meaningOf = [](const char* text) {
    const TableCheck checked = *checkTable(rowOf({3, 2, 10, 4}), text);
    REQUIRE_FALSE(checked.firstWrong);
    return checked.convention.meaning;
  };
  CHECK(meaningOf("-3 -1 -9 -7\n0 -2 -8 4\n0 0 -10 -6\n0 0 0 -4") == Meaning::OpponentLead);
  CHECK(meaningOf("0 2 3 6\n0 0 2 10\n0 0 0 4\n0 0 0 0") == Meaning::OpponentTotal);
  CHECK(meaningOf("3 -1 9 -7\n0 2 -8 -4\n0 0 10 -6\n0 0 0 4") == Meaning::SecondLead);
  CHECK(meaningOf("3 2 12 6\n0 2 2 6\n0 0 10 4\n0 0 0 4") == Meaning::SecondTotal);
}

TEST_CASE("a memo may leave cells out, but a loop may not") {
  const auto checkOf = [](const char* text) { return checkTable(rowOf({3, 2, 10, 4}), text); };
  CHECK(checkOf("-1 3 -1 13\n-1 -1 10 -1\n-1 -1 -1 10\n-1 -1 -1 -1")->unvisited == 6);
  CHECK_FALSE(checkOf("{(0, 3): 7, (1, 3): -4, (2, 3): 6, (1, 2): 8}")->firstWrong);
  CHECK(checkOf("3 1 9 None\nNone 2 8 -4\nNone None 10 6\nNone None None 4").error().code ==
        ErrorCode::TableWithoutAnswer);
  for (const char* text :
       {"3 1 9 0\n0 2 8 -4\n0 0 10 6\n0 0 0 4", "3 0 0 0\n0 2 8 -4\n0 0 10 6\n0 0 0 4",
        "3 1 9 0\n0 2 8 0\n0 0 10 0\n0 0 0 4", "0 0 0 0\n0 2 8 -4\n0 0 10 6\n0 0 0 4"}) {
    CAPTURE(text);
    CHECK(checkOf(text)->cause() == Cause::Unfilled);
  }
  CHECK(checkOf("3 1 9 7\n3 1 9 7\n3 1 9 7\n3 1 9 7")->cause() == Cause::SharedRows);
}

TEST_CASE("what cannot be told is not called wrong") {
  const auto why = [](const Numbers& numbers, const char* text) {
    const auto checked = checkTable(rowOf(numbers), text);
    REQUIRE_FALSE(checked);
    return checked.error().code;
  };
  CHECK(why({1234567, 7654329}, "1.23457e+06 6.41976e+06\n0 7.65433e+06") ==
        ErrorCode::TableRounded);
  CHECK(why({3, 8}, "[[true, true], [false, true]]") == ErrorCode::TableOfBooleans);
  CHECK(why({6, 9, 2}, "1 1 0\n0 1 1\n0 0 1") == ErrorCode::TableOfBooleans);
  // The table of another row, and one of the sums of the intervals less their lengths.
  CHECK(why({6, 9, 2}, "1 4 -2\n0 5 3\n0 0 2") == ErrorCode::TableUnknown);
  CHECK(why({6, 9, 2}, "5 13 14\n0 8 9\n0 0 1") == ErrorCode::TableUnknown);
  CHECK(why({1, 5, 2}, "[[1 ... -2]\n ...\n [0 ... 2]]") == ErrorCode::TableTruncated);
  CHECK(why({1, 5, 2}, "Expected:\n1 4 -2\n0 5 3\n0 0 2\nMine:\n1 4 2\n0 5 3\n0 0 2") ==
        ErrorCode::SeveralTables);
  CHECK(why({1, 5, 2}, "[[1, 4, 2], [0, 5, 3], [0, 0, 2]]\n[[1, 4, -2], [0, 5, 3], [0, 0, 2]]") ==
        ErrorCode::SeveralTables);
}

TEST_CASE("a table that is right one way and a bug another gets a row that tells them apart") {
  // As totals without their diagonal, and as leads whose diagonal was never set.
  const TableCheck checked = *checkTable(rowOf({1, 5}), "0 5\n0 0");
  CHECK_FALSE(checked.firstWrong);
  CHECK(checked.convention.meaning == Meaning::Total);
  CHECK(checked.wrongAs == Meaning::Lead);
  CHECK(std::ranges::count(checked.suspects, Cause::BaseCase) == 1);
  CHECK(checked.testRow);
}

TEST_CASE("a table is checked for up to a thousand numbers") {
  CHECK(checkTable(rowOf(Numbers(1000, 1)), "1").error().code == ErrorCode::TableShape);
  CHECK(checkTable(rowOf(Numbers(1001, 1)), "1").error().code == ErrorCode::TooLong);
}

}  // namespace ptw::test

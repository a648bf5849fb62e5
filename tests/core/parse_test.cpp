#include "support.hpp"

#include <array>
#include <string>
#include <string_view>

namespace ptw::test {
namespace {

using Notes = std::vector<NoteCode>;
using enum ErrorCode;
using enum NoteCode;

void reads(std::string_view text, const Numbers& numbers, const Notes& expectedNotes = {}) {
  CAPTURE(std::string(text));
  const auto parsed = parse(text);
  CHECK(static_cast<bool>(parsed));
  if (!parsed) return;
  Notes notes;
  for (const Note& note : parsed->notes) notes.push_back(note.code);
  CHECK(numbersOf(parsed->row) == numbers);
  CHECK(notes == expectedNotes);
}

void refuses(std::string_view text, ErrorCode code, const std::string& culprit = "") {
  CAPTURE(std::string(text));
  const auto parsed = parse(text);
  CHECK_FALSE(static_cast<bool>(parsed));
  if (parsed) return;
  const Span where = parsed.error().where;
  CHECK(parsed.error().code == code);
  CHECK(std::string(text.substr(where.begin, where.size())) == culprit);
}

void offers(std::string_view text, const std::vector<Numbers>& rows, bool inColumns = false) {
  CAPTURE(std::string(text));
  const auto parsed = parse(text);
  CHECK_FALSE(static_cast<bool>(parsed));
  if (parsed) return;
  CHECK(parsed.error().code == SeveralRows);
  CHECK(parsed.error().rows == rows);
  CHECK(parsed.error().inColumns == inColumns);
}

}  // namespace

TEST_CASE("Any separator parts numbers") {
  for (const char* text : {"8,15,3", "8, 15, 3", "8 15  3", "8;15;3", "8\t15\t3\r\n", "8, 15, 3,",
                           "8\n\n15\n\n3\n", "8\r15\r3", "| 8 | 15 | 3 |", "8,15, 3", "8 15\t3",
                           "8,,\n15,,\n3,,", R"("8","15","3")", "'8 15 3'", "\"8,15,3\""}) {
    reads(text, {8, 15, 3});
  }
  reads("7", {7});
}

TEST_CASE("The row is found in code") {
  for (const char* text :
       {"[8, 15, 3]", "(8, 15, 3)", "[[8, 15, 3]]", "nums = 8, 15, 3;", "int a2[3] = {8, 15, 3};",
        "int[] nums = new int[]{8, 15, 3};", "std::vector<int64_t> v{8, 15, 3};",
        "a := [3]int{8, 15, 3}", "let v = vec![8, 15, 3];", "array([ 8., 15.,  3.], dtype=float32)",
        "[ 8 15\n  3]", "Int32Array(3) [8, 15, 3]", R"({"nums": [8, 15, 3]})",
        "nums = [\n\t8,\n\t15,\n\t3,\n]", "[8L, 15LL, 3n]", "[8, /* best */ 15, 3] // coins",
        "['8', '15', '3']", "```csv\n8,15,3\n```"}) {
    reads(text, {8, 15, 3});
  }
}

TEST_CASE("The row is found in a problem statement") {
  reads("Input: nums = [1,5,2]\nOutput: false\nExplanation: 1 (or 2), then [5]", {1, 5, 2});
  reads("Input: nums = [1,5,2] Output: false", {1, 5, 2});
  reads("输入：nums = [1,5,2]\n输出：false\n解释：玩家 1 选择 [1,5]", {1, 5, 2});
  reads("Input:\n4\n4 5 1 3\n\nOutput:\n8", {4, 5, 1, 3}, {CountDropped});
  reads("Sample Input 1\n3\n10 100 10\nSample Output 1\n-80", {10, 100, 10},
        {TitleSkipped, CountDropped});
}

TEST_CASE("Numbers that are left out are never left out silently") {
  reads("Example 1:\nInput: nums = [1,5,2]", {1, 5, 2}, {TextIgnored});
  reads("n = 3, arr[] = {1, 5, 2}", {1, 5, 2}, {TextIgnored});
  reads("1 5 # 2", {1, 5}, {TextIgnored});
  reads("Input: [1,5]\nOutput: true\nInput: [2]\nOutput: true", {1, 5}, {TextIgnored});
  reads("vector<int> v(5, 3);", {5, 3}, {TextIgnored});
  reads("vec![0; 5]", {0, 5}, {TextIgnored});
  refuses("list(range(1, 10))", Range, "range(1, 10)");
  refuses("[1, 5], 2", StrayNumber, "2");
  refuses("1, (5), 2", NotANumber, "(5)");
  refuses("9\n[1, 5]", StrayNumber, "9");
}

TEST_CASE("A spreadsheet's titles are skipped, with a note") {
  reads("\ufeffCoins\r\n1\r\n5\r\n\r\n233\r\n", {1, 5, 233}, {TitleSkipped, GapSkipped});
  reads("Round 2 (coins)\na,b,c\n1,5,2", {1, 5, 2}, {TitleSkipped, TitleSkipped});
  reads("Coins\t1\t5\t2", {1, 5, 2}, {TitleSkipped});
  reads("硬币\n9\n5", {9, 5}, {TitleSkipped});
}

TEST_CASE("A first value that is missing or wrong is never skipped as a title") {
  for (const std::string header : {"", "name,value\n", "Purse,\n\nname,value\n"}) {
    refuses(header + "penny,\ndime,-7\nnickel,2", MissingValue, ",");
    refuses(header + "penny,?\ndime,-7\nnickel,2", NotANumber, "?");
    refuses(header + "penny,#DIV/0!\ndime,-7\nnickel,2", NotANumber, "#DIV/0!");
    refuses(header + "penny,Err:502\ndime,-7\nnickel,2", NotANumber, "Err:502");
  }
  refuses("name;value\r\npenny;five\r\ndime;-7\r\nnickel;2\r\n", NotANumber, "five");
  refuses("value\n#N/A\n-7\n2", NotANumber, "#N/A");
  refuses("value\n\"\"\n-7\n2", MissingValue, "\"\"");
  refuses("value\nabout 4\n-7\n2", NotANumber, "about");
  reads("Purse\n\"\"\nvalue\n4\n7", {4, 7}, {TitleSkipped, TitleSkipped});
  refuses("Q1,Q2,Q3\n4,7,", MissingValue, ",");
  refuses("Q1;Q2;Q3\n;7;3", MissingValue, "\n");
  refuses("id,value\n1,\n2,\n3,", MissingValue, ",");
  refuses("id,name,value\n1,a,\n2,b,\n3,c,", MissingValue, ",");

  reads("value,remark\n4,\n7,\n2,", {4, 7, 2}, {TitleSkipped});
  reads("Class,Blue\n\nname,value\na,4\nb,7", {4, 7}, {TitleSkipped, TitleSkipped, TextIgnored});
  reads("0\n4\n7\n2\n", {0, 4, 7, 2}, {MaybeTitle});
  reads("value\n0\n4\n7", {0, 4, 7}, {TitleSkipped});
}

TEST_CASE("A label in quotes may hold a line break") {
  reads("name,value\n\"penny\nold\",4\ndime,-7", {4, -7}, {TitleSkipped, TextIgnored});
  reads("value;name\r\n4;dime\r\n-7;\"the \"\"old\"\"\r\n5 cents\"", {4, -7},
        {TitleSkipped, TextIgnored});
}

TEST_CASE("A currency is no part of its amount") {
  for (const char* text :
       {"$4\n-$7\n$1,200", "$4, $-7, $1200.00", "4 €\n-7 €\n1200 €", "£4;-£7;£1200",
        "R$ 4\n-R$ 7\nR$ 1200", "¥4 ¥-7 ¥1,200", "[4€, -7€, 1200€]"}) {
    reads(text, {4, -7, 1200});
  }
  reads("$1,200", {1200});
  refuses("$4.50\n$7", Fraction, "4.50");
  for (const char* text : {"4,50 €", "€4,50", "4$7"}) CHECK_FALSE(parse(text));
}

TEST_CASE("Other keyboards and typography mean the same") {
  reads("１，５、２３３\u3000７", {1, 5, 233, 7});
  reads("−3,\u00a0+4, –5", {-3, 4, -5});
  reads("“1”, “2”\u200b", {1, 2});
  reads("1\u202f500", {1500});
}

TEST_CASE("Whole numbers may be spelled in other ways") {
  reads("2.0 3. -0 1.5e3 1E+2 2500e-2 07", {2, 3, 0, 1500, 100, 25, 7});
  reads("1e9 10^9 10⁹ 10**9 1_000_000_000 1'000'000'000", Numbers(6, 1'000'000'000));
  reads("2×10³ -2^10 5^0 0^7", {2000, -1024, 1, 0});
  reads("1.000000000000000000e+00", {1});
  reads("9007199254740991", {maxMagnitude});
}

TEST_CASE("A comma marks thousands only beside semicolons or tabs, or inside quotes") {
  reads("1,500,200", {1, 500, 200});
  reads("1,000; 25,000; 3", {1000, 25000, 3}, {Thousands});
  reads("1,000.00\t-2,500", {1000, -2500}, {Thousands});
  reads("\"1,500\",200", {1500, 200}, {Thousands});
  reads("\"1,500,200\"", {1500200}, {Thousands});
  reads("1 500; 2 250", {1500, 2250}, {Thousands});
  reads("[100,200,\n300,400]", {100, 200, 300, 400});
}

TEST_CASE("A judge's count is dropped only where it can be nothing else") {
  reads("4\n4 5 1 3\n", {4, 5, 1, 3}, {CountDropped});
  reads("6\n4 7\n2 9\n5 2", {4, 7, 2, 9, 5, 2}, {CountDropped});
  reads("3\n100,200,300", {100, 200, 300}, {CountDropped});
  reads("2\n[4, 5]", {4, 5}, {CountDropped});
  reads("4\n30\n25\n10\n35", {4, 30, 25, 10, 35}, {MaybeCount});
  reads("5\n4 5 1 3", {5, 4, 5, 1, 3}, {CountMismatch});
  reads("4\n100 200 300", {4, 100, 200, 300}, {CountMismatch});
  reads("1\n4\n5 3 7 10", {5, 3, 7, 10}, {CountDropped});
  refuses("1. 5\n2. 7", NotANumber, "1.");
  reads("4 4 5 1 3", {4, 4, 5, 1, 3});
}

TEST_CASE("Wrapped lines are one row, and a block of cells is several") {
  reads("1 2 3\n4 5 6", {1, 2, 3, 4, 5, 6}, {LinesJoined});
  reads("1, 2,\n3, 4", {1, 2, 3, 4}, {LinesJoined});
  refuses("1\t2\n3\t4", SeveralRows, "3");
  refuses("1,2,3\n4,5,6", SeveralRows, "4");
  offers("1,2,3\n4,5", {{1, 2, 3}, {4, 5}});
  offers("[[1,2],[3,4]]", {{1, 2}, {3, 4}});
  offers("[1] [2] [3]", {{1}, {2}, {3}});
  offers("[1 2; 3 4]", {{1, 2}, {3, 4}});
}

TEST_CASE("A judge's cases are told apart, however they are counted") {
  const std::vector<Numbers> cases{{6, 9, 2}, {8, 1}};
  for (const char* text :
       {"3\n6 9 2\n2\n8 1\n0", "3\n6 9 2\n\n2\n8 1\n", "3\n6 9\n2\n2\n8 1", "3 6 9 2\n2 8 1\n0",
        "3 6 9 2\n2 8 1", "2\n3\n6 9 2\n2\n8 1", "2\n3 6 9 2\n2 8 1", "2\n6 9 2\n8 1",
        "50\n3\n6 9 2\n2\n8 1", "Input:\r\n2\r\n6 9 2\r\n8 1\r\nOutput:\r\n9"}) {
    offers(text, cases);
  }
  reads("3\n6 9 2\n0", {6, 9, 2}, {CountDropped});
  reads("3 6 9 2\n0", {6, 9, 2}, {CountDropped});
  // It could be two cases, but the count fits all that follows.
  reads("6\n2 8 1\n2 5 7", {2, 8, 1, 2, 5, 7}, {CountDropped});
}

TEST_CASE("A text that is known to start with a count loses it, or is refused") {
  CHECK(numbersOf(parseCounted("1\n-5")->row) == Numbers{-5});
  CHECK(numbersOf(parseCounted("3 6 9 2")->row) == Numbers{6, 9, 2});
  CHECK(numbersOf(parseCounted("2\n[6, 9]")->row) == Numbers{6, 9});
  CHECK(parseCounted("1\n6\n2\n9\n2").error().rows == std::vector<Numbers>{{6}, {9, 2}});
  CHECK(parseCounted("4\n6 9 2").error().code == WrongCount);
  CHECK(parseCounted("4\n6 9 2").error().found == 3);
}

TEST_CASE("A sheet's headers, labels, index and margins are peeled off, with a note") {
  const Numbers row{8, 15, 3};
  for (const char* text : {"no,coin\n1,8\n2,15\n3,3", ",coin\n0,8\n1,15\n2,3\n",
                           "   coin\n0     8\n1    15\n2     3", ";;\n;no;coin\n;1;8\n;2;15\n;3;3",
                           "| no | coin |\n|--|--|\n| 1 | 8 |\n| 2 | 15 |\n| 3 | 3 |",
                           "\"\",\"x\"\n\"1\",8\n\"2\",15\n\"3\",3"}) {
    reads(text, row, {TitleSkipped, IndexSkipped});
  }
  for (const char* text : {"1\t8\n2\t15\n3\t3", "1. 8\n2. 15\n3. 3", "0,1,2\n8,15,3",
                           ",0,1,2\n0,8,15,3", "0  8\n1  15\n2  3\nName: a, dtype: int64"}) {
    reads(text, row, {IndexSkipped});
  }
  reads(",0\n0,8\n1,15\n2,3", row, {TitleSkipped, IndexSkipped});
  reads("coin,no\n8,1.0\n15,2.0\n3,3.0", row, {TitleSkipped, IndexSkipped});
  reads("Ann,8\nBo,15\nCy,3\nTotal,26", row, {TextIgnored});
  reads("Purse,8,15,3", row, {TitleSkipped});
  reads("My purse;8;15;3;;", row, {TitleSkipped});
  reads(",,,\n,8,15,3", row);
  reads("day,coin\n2026-01-01,8\n2026-01-02,15\n2026-01-03,3", row, {TitleSkipped, TextIgnored});
  reads("Place,1,2,3\nValue,8,15,3", row, {TextIgnored, IndexSkipped});
  reads("no;coin\n1;1,500\n2;7", {1500, 7}, {TitleSkipped, IndexSkipped, Thousands});
}

TEST_CASE("A sheet of several columns offers them, and a hole in it is refused") {
  offers("a,b\n8,10\n15,20", {{8, 15}, {10, 20}}, true);
  offers("8,10\n15,20\n3,30", {{8, 15, 3}, {10, 20, 30}}, true);
  offers("no\ta\tb\n1\t8\t10\n2\t15\t20", {{8, 15}, {10, 20}}, true);
  offers("a;share\n8;0.5\n15;0.25", {{8, 15}}, true);
  offers("A,8,15,3\nB,9,2,6", {{8, 15, 3}, {9, 2, 6}});
  refuses("no,coin\n1,8\n2,\n3,3", MissingValue, ",");
  refuses("Purse,8,,3", MissingValue, ",");
  refuses("Purse\n8\n\"\"\n3", MissingValue, "\"\"");
}

TEST_CASE("What a console prints around the values is passed over") {
  for (const char* text : {"Out[12]: [8, 15, 3]", "In [2]: a = [8, 15, 3]", "[1]  8 15  3",
                           "[np.int64(8), np.float32(15.0), np.int8(3)]"}) {
    reads(text, {8, 15, 3});
  }
  reads(" [1]  8 15\n [3]  3  9", {8, 15, 3, 9}, {LinesJoined});
}

TEST_CASE("A value is not taken for a title, nor a title for a value, unsaid") {
  reads("Day: 9\n8\n15", {9, 8, 15}, {MaybeTitle});
  refuses("NaN,15,3", NotANumber, "NaN");
  refuses("Purse\nn/a\n15\n3", NotANumber, "n/a");
  refuses("±8\n15\n3", NotANumber, "±8");
  refuses("2\u00a0500 15", AmbiguousSeparator, "2\u00a0500");
  reads("2\u00a0500\u00a015", {2, 500, 15});
}

TEST_CASE("Text with two readings is refused") {
  for (const char* text :
       {"1,200\n2,500\n3,750", "value\n1,200\n3,400\n5,100", "1,200\n1,500\n1,750"}) {
    refuses(text, AmbiguousSeparator, "1,200");
  }
  refuses("1,500 2,250", AmbiguousSeparator, "1,500");
  refuses("100,200\n300,400", AmbiguousSeparator, "100,200");
  refuses("5\n1,500\n7", AmbiguousSeparator, "1,500");
  refuses("1 500, 2 250", AmbiguousSeparator, "1 500");
  refuses("1,000,000", LeadingZero, "000");
  refuses("1 000 000", LeadingZero, "000");
  refuses("1.000; 2.000", AmbiguousPoint, "1.000");
  refuses("1,5; 2,5", DecimalComma, "1,5");
  refuses("1,5\n2,5", DecimalComma, "1,5");
  refuses("1-5", Range, "1-5");
}

TEST_CASE("What is no row is refused, with its place") {
  refuses("new int[5]", NotANumber, "new");
  for (const char* text : {"", "  ", "[]", "nums = [ ]", ",", "\ufeff"}) refuses(text, Empty);
  refuses("1.5, 2", Fraction, "1.5");
  refuses("10^-2", Fraction, "10^-2");
  refuses("1, five, 3", NotANumber, "five");
  refuses("five, 1, 3", NotANumber, "five");
  refuses("[one, 2]", NotANumber, "one");
  refuses("１，2o，3", NotANumber, "2o");
  refuses("1 - 5", NotANumber, "-");
  refuses("1\n#N/A\n3", NotANumber, "#N/A");
  refuses("1, 2, …", NotANumber, "…");
  refuses("1,,3", MissingValue, ",,");
  refuses("1\t\t3", MissingValue, "\t\t");
  refuses(R"("1","","3")", MissingValue, R"(,"",)");
  refuses(",1,3", MissingValue, ",");
  refuses("[1, 2, 3", Unbalanced, "[");
  refuses("\"1, 2", Unbalanced, "\"");
  refuses("9007199254740991, 1", TooLarge, "1");
  refuses("1e999999999999999999999", TooLarge, "1e999999999999999999999");
}

TEST_CASE("Markup is no row, though it holds a digit in brackets") {
  CHECK_FALSE(static_cast<bool>(parse("<img src=x onerror=alert(1)>")));
  CHECK_FALSE(static_cast<bool>(parse("<script>alert(1)</script>")));
}

TEST_CASE("Every row survives being written out and read back") {
  for (const Row& row : seededRows(8)) {
    for (const char* separator : {",", ", ", " ", "\t"}) {
      std::string text;
      for (const Score number : row.numbers()) {
        text += (text.empty() ? "" : separator) + std::to_string(number);
      }
      reads(text, numbersOf(row));
    }
  }
}

TEST_CASE("Any text gives a row, or a place inside the text") {
  constexpr std::array fragments{
      "1", "000", "25", "-", ",",  ";",  " ", "\t",   "\n", "[", "]",       "(",      ")", "\"",
      ".", "e",   "^",  "=", "/*", "# ", "⁹", "\xe2", "x",  "|", "np.int(", "\u00a0", "0", "2"};
  Random random(2);
  for (int round = 0; round < 20'000; ++round) {
    std::string text;
    for (Score count = random.between(0, 9); count > 0; --count) {
      text += fragments.at(random.next() % fragments.size());
    }
    CAPTURE(text);
    const auto parsed = parse(text);
    const Span where = parsed ? Span{} : parsed.error().where;
    REQUIRE((where.begin <= where.end && where.end <= text.size()));
  }
}

}  // namespace ptw::test

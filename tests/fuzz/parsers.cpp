// Feeds one text to every parser. Beside the sanitizers' checks: an error lies within the text, and
// what was read, printed plainly, reads as the same again.
#include <ptw/coins/check_table.hpp>
#include <ptw/dp/game_type.hpp>
#include <ptw/dp/parse.hpp>
#include <ptw/solve.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace {

void require(bool condition) {
  if (!condition) std::abort();
}

void requireWithin(ptw::Span span, std::string_view text) {
  require(span.begin <= span.end && span.end <= text.size());
}

void readRow(std::string_view text) {
  const auto parsed = ptw::parse(text);
  if (!parsed) {
    requireWithin(parsed.error().where, text);
    return;
  }
  for (const ptw::Note& note : parsed->notes) requireWithin(note.where, text);

  std::string plain = "[";
  for (const ptw::Score number : parsed->row.numbers()) plain += std::to_string(number) + ", ";
  const auto again = ptw::parse(plain + "]");
  require(again && std::ranges::equal(again->row.numbers(), parsed->row.numbers()));
}

void readFields(std::string_view text, std::span<const ptw::dp::Field> fields) {
  const auto parsed = ptw::dp::parse(fields, text);
  if (!parsed) {
    requireWithin(parsed.error().where, text);
    return;
  }
  for (const ptw::Note& note : parsed->notes) requireWithin(note.where, text);

  std::string plain;
  for (std::size_t index = 0; index < fields.size(); ++index) {
    plain += std::string(fields[index].name) + " = [";
    for (const ptw::Score number : parsed->input[index]) plain += std::to_string(number) + ", ";
    plain += "], ";
  }
  const auto again = ptw::dp::parse(fields, plain);
  require(again && again->input == parsed->input);
}

// All fields at once, and each alone, as an attribute gives it.
void readInput(std::string_view text, std::span<const ptw::dp::Field> fields) {
  if (fields.front().kind == ptw::dp::Field::Kind::Row) return;
  readFields(text, fields);
  for (const ptw::dp::Field& field : fields) readFields(text, {&field, 1});
}

void readTable(std::string_view text, const ptw::Row& row) {
  const auto check = ptw::checkTable(row, text);
  if (!check) {
    requireWithin(check.error().where, text);
    return;
  }
  require(check->suspects.empty() || check->cause() || check->testRow);
  if (check->firstWrong)
    require(check->found[*check->firstWrong] != check->expected[*check->firstWrong]);
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  readRow(text);
  for (const ptw::dp::GameType& game : ptw::dp::games()) readInput(text, game.fields);
  if (const auto counted = ptw::parseCounted(text); !counted)
    requireWithin(counted.error().where, text);
  readTable(text, *ptw::Row::from({1, 5, 2}));
  readTable(text, *ptw::Row::from({0, -3}));
  return 0;
}

#include "statement.hpp"

#include <algorithm>
#include <array>

namespace ptw::parsing {
namespace {

using namespace std::string_view_literals;

constexpr std::array outputWords{"Sample Output"sv, "Output"sv, "output"sv, "OUTPUT"sv,
                                 "Explanation"sv,   "输出"sv,   "Salida"sv, "Saída"sv};
constexpr std::array inputWords{"Input"sv, "INPUT"sv, "输入"sv, "Entrada"sv};

}  // namespace

std::size_t endOfInput(std::string_view utf8) {
  const std::size_t firstValue = utf8.find_first_of("0123456789+");
  std::size_t end = utf8.size();
  for (const std::string_view word : outputWords) end = std::min(end, utf8.find(word, firstValue));
  return end;
}

bool hasAnotherInput(std::string_view utf8) {
  return std::ranges::any_of(inputWords,
                             [&](auto word) { return utf8.find(word) != std::string_view::npos; });
}

}  // namespace ptw::parsing

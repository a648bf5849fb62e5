#include "locate.hpp"

#include "text.hpp"

#include <algorithm>
#include <optional>

namespace ptw::parsing {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::string_view openers = "[{(";
constexpr std::string_view closers = "]})";

void blank(std::string& text, Span span) {
  text.replace(span.begin, span.size(), span.size(), ' ');
}

// One such note is enough, however often the text gives cause.
void noteIgnored(std::vector<Note>& notes, Span where) {
  constexpr NoteCode code = NoteCode::TextIgnored;
  if (std::ranges::find(notes, code, &Note::code) == notes.end()) notes.push_back({code, where});
}

// A line of Markdown that opens or closes a block of code.
bool isFence(std::string_view rest) {
  return rest.starts_with("```") && !hasNumber(rest.substr(0, rest.find('\n')));
}

std::size_t commentLength(std::string_view rest) {
  if (rest.starts_with("//") || rest.starts_with("# ") || isFence(rest)) {
    return std::min(rest.find('\n'), rest.size());
  }
  if (rest.starts_with("/*")) return std::min(rest.find("*/", 2), rest.size() - 2) + 2;
  return 0;
}

// The [4] of `int a[4] = {…}`, `new int[4]` and `[4]int{…}`, the (4) of `Array(4) […]`, or
// the [4] of a notebook's `Out[4]:`.
bool isSize(std::string_view text, Span group) {
  if (!std::ranges::all_of(slice(text, {group.begin + 1, group.end - 1}), isDigit)) return false;
  if (text.substr(0, group.begin + 1).ends_with("int[")) return true;
  const std::string_view rest = text.substr(group.end);
  const auto next =
      std::ranges::find_if_not(rest, [](char c) { return c == ' ' || isLetter(c) || isDigit(c); });
  return next != rest.end() && isOneOf(*next, "={[:") && *next != text[group.begin];
}

// R starts each line with the index of its first value: `[1] 4 7 2`.
bool isIndexOfR(std::string_view text, Span group) {
  const std::size_t before = group.begin == 0 ? npos : text.find_last_not_of(' ', group.begin - 1);
  const std::string_view rest = text.substr(group.end, 40);
  return text[group.begin] == '[' && (before == npos || text[before] == '\n') &&
         std::ranges::all_of(slice(text, {group.begin + 1, group.end - 1}), isDigit) &&
         rest.starts_with(' ') && startsLikeNumber(rest.substr(0, rest.find('\n')));
}

// Leaves only the 4 of `np.int64(4)`, and only the values above the `dtype: int64` of pandas.
void blankTypes(std::string& text) {
  for (std::size_t at = 0; (at = text.find("np.", at)) != npos; ++at) {
    const Span name = upTo(text, {at, std::min(at + 12, text.size())}, "(");
    const std::string_view type = slice(text, name).substr(3);
    if (!type.starts_with("int") && !type.starts_with("float")) continue;
    if (name.end == text.size() || text[name.end] != '(') continue;
    const std::size_t closer = text.find(')', name.end);
    if (closer == npos) break;
    blank(text, {name.begin, name.end + 1});
    text[closer] = ' ';
  }
  if (const std::size_t at = text.find("dtype: "); at != npos) {
    blank(text, upTo(text, {text.rfind('\n', at) + 1, text.size()}, "\n"));
  }
}

// One value in round brackets is an argument or a remark, as in `f(1)` or "Piles (2024)".
bool isList(std::string_view text, Span group) {
  const std::string_view content = slice(text, trim(text, {group.begin + 1, group.end - 1}));
  if (isOneOf(',', content)) return hasNumber(content);
  return startsLikeNumber(content) && (text[group.begin] != '(' || isOneOf(' ', content));
}

// The innermost bracket pairs that hold numbers, brackets included. Round brackets count
// only where there are no others, since they also hold arguments and remarks.
class Lists {
 public:
  void add(Span group, char opener) { (opener == '(' ? round_ : others_).push_back(group); }

  [[nodiscard]] const std::vector<Span>& best() const { return others_.empty() ? round_ : others_; }

 private:
  std::vector<Span> round_;
  std::vector<Span> others_;
};

Result<Lists> findLists(std::string& text) {
  Lists lists;
  std::string awaited;
  std::size_t outermost = 0;
  std::size_t innermost = npos;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (isOneOf(text[at], openers)) {
      if (awaited.empty()) outermost = at;
      awaited.push_back(closers[openers.find(text[at])]);
      innermost = at;
      continue;
    }
    if (!isOneOf(text[at], closers)) continue;
    if (!awaited.ends_with(text[at])) return InputError{ErrorCode::Unbalanced, {at, at + 1}};
    awaited.pop_back();
    if (innermost == npos) continue;

    const Span group{innermost, at + 1};
    innermost = npos;
    if (isSize(text, group) || isIndexOfR(text, group)) {
      blank(text, group);
    } else if (isList(text, group)) {
      lists.add(group, text[group.begin]);
    }
  }
  if (!awaited.empty()) return InputError{ErrorCode::Unbalanced, {outermost, outermost + 1}};
  return lists;
}

// A number among words ("Example 1:", "n = 4") gets a note. A bare one may belong to the row.
std::optional<InputError> checkOutside(std::string_view text, Span outside,
                                       std::vector<Note>& notes) {
  while (outside.begin < outside.end) {
    const Span line = upTo(text, outside, "\n");
    outside.begin = line.end + 1;
    if (!hasNumber(slice(text, line))) continue;

    const Span words = trim(text, line, " \t,;[]{}()");
    if (!std::ranges::any_of(slice(text, words), isLetter)) {
      return InputError{ErrorCode::StrayNumber, words};
    }
    noteIgnored(notes, words);
  }
  return std::nullopt;
}

// The name in `v(5, 3)` or `vec![0; 5]`, whose numbers may be arguments rather than the row.
Span calleeOf(std::string_view text, Span list) {
  Span name{list.begin, list.begin};
  if (text[list.begin] != '(' && !isOneOf(';', slice(text, list))) return name;
  while (name.begin > 0 && (isLetter(text[name.begin - 1]) || text[name.begin - 1] == '!'))
    --name.begin;
  return name;
}

Result<Body> bracketedBody(std::string_view text, Span list, std::vector<Note>& notes) {
  const Span callee = calleeOf(text, list);
  if (slice(text, callee).ends_with("range"))
    return InputError{ErrorCode::Range, {callee.begin, list.end}};
  if (callee.size() > 0) noteIgnored(notes, callee);

  Body body{{list.begin + 1, list.end - 1}, true};
  const Span before = trim(text, {0, list.begin});
  if (std::ranges::all_of(slice(text, before), isDigit)) {
    body.countBefore = before;
  } else if (const auto error = checkOutside(text, before, notes)) {
    return *error;
  }
  if (const auto error = checkOutside(text, {list.end, text.size()}, notes)) return *error;
  return body;
}

}  // namespace

void blankComments(std::string& text, std::vector<Note>& notes) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!isOneOf(text[at], "/#`")) continue;
    const Span comment{at, at + commentLength(std::string_view(text).substr(at))};
    if (hasNumber(slice(text, comment))) noteIgnored(notes, comment);
    blank(text, comment);
  }
}

Result<std::vector<Body>> locateLists(std::string& text, std::vector<Note>& notes) {
  blankComments(text, notes);
  blankTypes(text);
  const auto found = findLists(text);
  if (!found) return found.error();

  const std::vector<Span>& lists = found->best();
  if (lists.size() == 1) {
    const auto body = bracketedBody(text, lists[0], notes);
    if (!body) return body.error();
    return std::vector{*body};
  }

  std::vector<Body> bodies(lists.size());
  std::ranges::transform(lists, bodies.begin(),
                         [](Span list) { return Body{{list.begin + 1, list.end - 1}, true}; });
  const std::size_t closer = text.find_first_of(closers);
  if (closer != npos && !hasNumber(text)) {
    bodies.push_back({{text.find_last_of(openers, closer) + 1, closer}, true});
  }
  return bodies;
}

}  // namespace ptw::parsing

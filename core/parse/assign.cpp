#include "assign.hpp"

#include "cases.hpp"
#include "labels.hpp"
#include "number.hpp"
#include "split.hpp"
#include "text.hpp"

#include <algorithm>

namespace ptw::parsing {
namespace {

using dp::Field;
using Refusal = std::optional<InputError>;

class Assigner {
 public:
  Assigner(std::string_view text, std::span<const Field> fields, std::vector<Note>& notes)
      : text_(text), fields_(fields), notes_(notes), values_(fields.size()) {}

  Result<Assignment> run() && {
    for (std::size_t at = 0; at < text_.size();) {
      const Labelled piece = labelledAt(text_, at);
      if (const auto error = take(piece)) return *error;
      at = piece.rest.end;
    }
    if (const auto error = bare_ ? placeBare(bare_->value) : std::nullopt) return *error;
    return std::move(values_);
  }

 private:
  [[nodiscard]] std::string_view at(Span span) const { return slice(text_, span); }
  [[nodiscard]] std::string_view before(const Labelled& piece) const {
    return at({piece.rest.begin, piece.value.begin});
  }

  Refusal take(const Labelled& piece) {
    if (const auto error = findOpenBracket(piece)) return error;
    for (std::size_t field = 0; field < fields_.size(); ++field) {
      if (isNameOf(at(piece.label), fields_[field])) return takeNamed(piece, field);
    }
    return piece.value.size() > 0 ? takeUnnamed(piece) : std::nullopt;
  }

  // A list that is not closed may have lost some of its numbers.
  [[nodiscard]] Refusal findOpenBracket(const Labelled& piece) const {
    const Span filled{piece.rest.begin, piece.value.end};
    const std::size_t opener = at(filled).find_last_of("[{(");
    if (piece.value.size() == 0 || opener == std::string_view::npos) return std::nullopt;
    const Span list{filled.begin + opener, text_.size()};
    if (upTo(text_, list, "]})").end < list.end) return std::nullopt;
    return InputError{ErrorCode::Unbalanced, {list.begin, list.begin + 1}};
  }

  Refusal takeNamed(const Labelled& piece, std::size_t field) {
    if (piece.value.size() == 0) {
      // The name may follow its number, as in "10 stones".
      const bool follows = field == 0 && bare_ && bare_->rest.end == piece.label.begin;
      return follows ? Refusal() : fields_[field].refuse(ErrorCode::MissingField, piece.label);
    }
    if (values_[field]) return fields_[field].refuse(ErrorCode::RepeatedField, piece.label);
    if (isOneOf(',', before(piece)) && bare_) return unclear(bare_->value);
    values_[field] = piece.value;
    return std::nullopt;
  }

  // Bare numbers come first, perhaps after a label such as "Input:" or the name of a function.
  Refusal takeUnnamed(Labelled piece) {
    const std::size_t colon = at(piece.rest).find(':');
    const bool isTitle = colon != std::string_view::npos && piece.label.size() > 0 &&
                         piece.rest.begin + colon == piece.value.end;
    if (isTitle) {
      if (notes_.empty())
        notes_.push_back({NoteCode::TitleSkipped, {piece.label.begin, piece.value.end}});
      return std::nullopt;
    }

    const bool isFirst = !bare_ && unnamedFields().size() == fields_.size();
    const bool isLabel =
        piece.label.size() == 0 || before(piece).find_first_of(":(\n") != std::string_view::npos;
    if (!isFirst || !isLabel) return InputError{ErrorCode::UnknownField, piece.label};
    if (piece.label.size() > 0 && !isOneOf('(', before(piece)) &&
        !isAnyWordOf(at(piece.label), {"input"})) {
      notes_.push_back({NoteCode::TitleSkipped, piece.label});
    }
    bare_ = piece;
    return std::nullopt;
  }

  // Those before the first that has been named. Bare numbers can belong only to them.
  [[nodiscard]] std::span<const Field> unnamedFields() const {
    std::size_t count = 0;
    while (count < values_.size() && !values_[count]) ++count;
    return fields_.first(count);
  }

  Refusal placeBare(Span bare) {
    const auto open = unnamedFields();
    if (open.empty()) return unclear(bare);
    if (fields_.size() == 1) return place({bare});
    if (open.back().kind != Field::Kind::Set) return placeNumbers(bare, open.size());

    const Span head = upTo(text_, bare, "\n[{");
    if (head.end == bare.end) return placeNumbers(bare, open.size() - 1);
    return placeWithSet(trim(text_, head, " \t,;"), trim(text_, {head.end, bare.end}, " \t\n[{"),
                        open.size() - 1);
  }

  Refusal placeNumbers(Span bare, std::size_t count) {
    if (count == 1 && looksLikeThousands(at(bare))) return place({bare});
    const auto pieces = split(text_, {bare});
    if (!pieces) return pieces.error();
    return pieces->size() <= count ? place(spansOf(*pieces)) : unclear(bare);
  }

  // A judge writes the size of the set among the `count` numbers of the first line. Where two of
  // them could be that size, they are equal, so it makes no difference which is dropped.
  Refusal placeWithSet(Span head, Span set, std::size_t count) {
    const Span whole{head.begin, set.end};
    const auto numbers = split(text_, {head});
    const auto members = split(text_, {set});
    if (!numbers || !members) return numbers ? members.error() : numbers.error();
    values_[count] = set;

    std::vector<Span> spans = spansOf(*numbers);
    const auto size = std::ranges::find_if(
        spans, [&](Span number) { return isCountOf(at(number), members->size()); });
    const bool grouped = isOneOf(',', at(head)) && looksLikeThousands(at(head));
    if (spans.size() == count + 1 && size != spans.end() && !grouped) {
      notes_.push_back({NoteCode::CountDropped, *size});
      spans.erase(size);
      return place(spans);
    }

    // Without its size, only brackets or a line of several numbers tell a set from further cases.
    const bool bracketed = upTo(text_, {head.end, set.begin}, "[{").end < set.begin;
    const bool isLine = members->size() > 1 && !isOneOf('\n', at(set));
    if (count == 1 && grouped && (bracketed || isLine)) return place({head});
    return spans.size() == count && (bracketed || isLine) ? place(spans) : unclear(whole);
  }

  Refusal place(const std::vector<Span>& spans) {
    std::ranges::copy(spans, values_.begin());
    return std::nullopt;
  }

  static Refusal unclear(Span where) { return InputError{ErrorCode::UnnamedNumbers, where}; }

  std::string_view text_;
  std::span<const Field> fields_;
  std::vector<Note>& notes_;
  Assignment values_;
  std::optional<Labelled> bare_;
};

}  // namespace

Result<Assignment> assign(std::string_view text, std::span<const Field> fields,
                          std::vector<Note>& notes) {
  return Assigner(text, fields, notes).run();
}

}  // namespace ptw::parsing

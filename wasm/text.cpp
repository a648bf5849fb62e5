// Reading a row from a text.
#include "values.hpp"

#include <ptw/parse.hpp>

namespace ptw::js {
namespace {

struct ParsedRow {
  PlainRow row;
  std::vector<Note> notes;

  [[nodiscard]] List<Note> noteList() const { return List(notes); }
};

Answer<ParsedRow> parseText(const std::string& utf8, bool counted) {
  const auto parsed = counted ? parseCounted(utf8) : parse(utf8);
  if (!parsed) return parsed.error();
  return ParsedRow{parsed->row, parsed->notes};
}

}  // namespace

EMSCRIPTEN_BINDINGS(text) {
  using namespace emscripten;

  constant("maxRowLength", maxRowLength);
  constant("maxTextBytes", maxTextBytes);

  enum_<NoteCode>("NoteCode")
      .value("title_skipped", NoteCode::TitleSkipped)
      .value("text_ignored", NoteCode::TextIgnored)
      .value("thousands", NoteCode::Thousands)
      .value("count_dropped", NoteCode::CountDropped)
      .value("maybe_count", NoteCode::MaybeCount)
      .value("count_mismatch", NoteCode::CountMismatch)
      .value("gap_skipped", NoteCode::GapSkipped)
      .value("lines_joined", NoteCode::LinesJoined)
      .value("index_skipped", NoteCode::IndexSkipped)
      .value("maybe_title", NoteCode::MaybeTitle);
  value_object<Note>("Note").field("code", &Note::code).field("where", &Note::where);
  register_type<List<Note>>("Note[]");
  value_object<ParsedRow>("ParsedRow")
      .field("row", &ParsedRow::row)
      .field("notes", &ParsedRow::noteList, &readOnly<ParsedRow, List<Note>>);
  registerAnswer<ParsedRow>("ParseAnswer");
  function("parse(utf8, counted)", &parseText);
}

}  // namespace ptw::js

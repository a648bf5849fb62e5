// How values cross into JavaScript, beyond what Embind has built in. values.cpp registers those
// that every part of the engine uses.
#pragma once

#include <ptw/result.hpp>
#include <ptw/row.hpp>

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace ptw::js {

using emscripten::val;

// Bulk data. A Score fits a double exactly, thanks to maxMagnitude. Like a List, it leaves the
// engine as the result of a function, so a field of this type has a getter.
template <typename Number>
struct TypedArray : val {
  TypedArray() = default;
  explicit TypedArray(const val& array) : val(array) {}

  // It is a copy, since a view of the engine's memory is detached when the memory grows.
  template <typename Items, typename Projection = std::identity>
  static TypedArray of(const Items& items, Projection project = {}) {
    std::vector<Number> numbers(items.size());
    std::ranges::transform(items, numbers.begin(), [&](const auto& item) {
      return static_cast<Number>(std::invoke(project, item));
    });
    const val view(emscripten::typed_memory_view(numbers.size(), numbers.data()));
    return TypedArray(view.call<val>("slice"));
  }

  [[nodiscard]] std::vector<Number> read() const {
    return emscripten::convertJSArrayToNumberVector<Number>(*this);
  }
};

using Float64Array = TypedArray<double>;
using Uint32Array = TypedArray<std::uint32_t>;
using Uint8Array = TypedArray<std::uint8_t>;

// A few values, as a plain array. Unlike a registered vector, it leaves JavaScript nothing to free.
template <typename Item>
struct List : val {
  List() = default;
  explicit List(const val& array) : val(array) {}
  explicit List(const std::vector<Item>& items) : val(val::array(items)) {}

  [[nodiscard]] std::vector<Item> read() const { return emscripten::vecFromJSArray<Item>(*this); }
};

// A Result, for JavaScript: it has one of the two.
template <typename Value>
struct Answer {
  std::optional<Value> value;
  std::optional<InputError> error;

  Answer() = default;
  Answer(InputError refusal) : error(std::move(refusal)) {}
  Answer(Value accepted) : value(std::move(accepted)) {}
  Answer(Result<Value> result)
      : Answer(result ? Answer(*std::move(result)) : Answer(result.error())) {}
};

template <typename Value>
void registerAnswer(const char* name) {
  emscripten::register_optional<Value>();
  emscripten::value_object<Answer<Value>>(name)
      .field("value", &Answer<Value>::value)
      .field("error", &Answer<Value>::error);
}

// The setter of a field that is worked out from others. Embind wants one for every field.
template <typename Object, typename Value>
void readOnly(Object& /*object*/, const Value& /*value*/) {}

// A string on its way out. Embind would declare a std::string as all that it takes in for one.
EMSCRIPTEN_DECLARE_VAL_TYPE(Text);

// Getters for members that are a string, a few values, or bulk data.
template <typename Object, auto Member>
Text textOf(const Object& object) {
  return Text(val(std::string(object.*Member)));
}
template <typename Object, auto Member>
auto listOf(const Object& object) {
  return List(std::vector((object.*Member).begin(), (object.*Member).end()));
}
template <typename Object, auto Member>
Float64Array arrayOf(const Object& object) {
  return Float64Array::of(object.*Member);
}

// An array or typed array of whole numbers.
EMSCRIPTEN_DECLARE_VAL_TYPE(Numbers);

std::vector<Score> toScores(const Numbers& numbers);

inline Result<Row> toRow(const Numbers& numbers) { return Row::from(toScores(numbers)); }

// For numbers that toRow has accepted before.
inline Row knownRow(const Numbers& numbers) { return *toRow(numbers); }

// A row or a line of moves on its way out. A Row itself cannot be a value object, since there is no
// empty one.
struct PlainRow {
  std::vector<Score> numbers;

  PlainRow() = default;
  PlainRow(std::vector<Score> row) : numbers(std::move(row)) {}
  PlainRow(const Row& row) : numbers(row.numbers().begin(), row.numbers().end()) {}

  [[nodiscard]] Float64Array nums() const { return Float64Array::of(numbers); }
};

}  // namespace ptw::js

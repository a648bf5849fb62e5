// A wrong answer may follow from several mistakes. One is named only if no other leads to it too.
#pragma once

#include <algorithm>
#include <initializer_list>

namespace ptw::dp {

// A way to explain an answer, and whether it does.
template <typename Mistake>
struct Reading {
  Mistake mistake;
  bool fits = false;
};

template <typename Mistake>
Mistake soleReading(std::initializer_list<Reading<Mistake>> readings) {
  constexpr auto fits = &Reading<Mistake>::fits;
  if (std::ranges::count_if(readings, fits) != 1) return Mistake::Unknown;
  return std::ranges::find_if(readings, fits)->mistake;
}

}  // namespace ptw::dp

// Which of the problems a program is meant for.
#pragma once

#include <ptw/judge/answer.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace ptw::judge {

// Its place among the problems. Case and underscores do not count, since judges have renamed their
// functions, and each language has its own habits.
std::optional<std::size_t> problemNamed(std::string_view function);

// A few rows on which the problems that read standard input have answers far apart.
Batch probe();

// The problem whose answers are nearest to what a program has printed for the probe.
std::optional<std::size_t> problemPrinting(std::span<const Ran> results);

}  // namespace ptw::judge

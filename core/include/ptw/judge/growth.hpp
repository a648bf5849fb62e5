// Whether a program's counted work grows faster than it needs to. A clock cannot tell that, since
// it also measures the machine and the interpreter.
#pragma once

#include <ptw/judge/problem.hpp>

#include <cstddef>
#include <span>

namespace ptw::judge {

struct Growth {
  double size = 0;  // of the input, which may be past 32 bits
  std::size_t steps = 0;
  std::size_t needed = 0;
  bool isCut = false;  // the program was stopped, and would have taken more steps
};

// Ever larger inputs, up to one that was too much for a program. A row's beginnings have its shape,
// which may be what makes the program slow.
Inputs ladderTo(const Problem& problem, const Plan& plan, const Input& tooMuch);

// Whether the last of these shows that the work outgrows the need.
bool outgrowsNeed(std::span<const Growth> growth);

// Whether it does so as fast as a recursion without a memo.
bool explodes(std::span<const Growth> growth);

}  // namespace ptw::judge

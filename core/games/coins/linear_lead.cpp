// The linear method with nothing but values on its stack, which is twice as fast as with blocks.
#include <ptw/coins/linear.hpp>

#include <algorithm>

namespace ptw {

Score linearLead(std::span<const Score> numbers) {
  std::vector<Score> stack(numbers.size());
  std::size_t height = 0;
  for (Score value : numbers) {
    while (height >= 2 && stack[height - 1] >= std::max(stack[height - 2], value)) {
      value += stack[height - 2] - stack[height - 1];
      height -= 2;
    }
    stack[height++] = value;
  }

  Score lead = 0;
  std::size_t left = 0;
  for (std::size_t turn = 0; left < height; ++turn) {
    const Score taken = stack[left] >= stack[height - 1] ? stack[left++] : stack[--height];
    lead += forFirst(toMoveAfter(turn), taken);
  }
  return lead;
}

}  // namespace ptw

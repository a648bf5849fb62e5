#include <ptw/dp/comparison.hpp>

#include <algorithm>

namespace ptw::dp {

Result<Comparison> compare(const SolvedGame& game, const Pairing& pairing,
                           std::span<const Move> opening) {
  Position opened(game);
  opened.follow(opening);
  const auto played = play(opened, pairing);
  if (!played) return played.error();
  const Line& line = played->line();
  const Line best = play(Position(game), {})->line();
  const auto differing = std::ranges::mismatch(line, best).in1;
  return Comparison{
      review(game, line), review(game, best),
      differing == line.end() ? std::nullopt : std::optional(toIndex(differing - line.begin()))};
}

Input inputWhereEndingsDiffer(const GameType& type, const Pairing& pairing) {
  Random random(0);
  for (int attempt = 0; attempt < 2000; ++attempt) {
    Input input = type.sample(random, {});
    const auto game = *type.open(input);
    const auto played = play(Position(*game), pairing);
    if (!played) continue;
    const Score own = played->finalLead();
    const Score best = game->value(game->start());
    if (own != best && own != 0 && best != 0) return input;
  }
  return {};
}

}  // namespace ptw::dp

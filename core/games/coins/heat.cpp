#include <ptw/heat.hpp>

#include <ptw/player.hpp>

#include <algorithm>
#include <cstdlib>

namespace ptw {
namespace {

constexpr Score range = neutralHeat - 1;

Score heatOfEnd(const Cell& cell) {
  const Best best = cell.choice ? cell.choice->best() : Best::Both;
  if (best == Best::Both) return 0;
  return best == Best::Left ? -range : range;
}

Score heatOfLead(const Table& table, const Cell& cell) {
  const Player mover = toMoveAfter(movesBefore(cell.interval, table.row().size()));
  const Score share = range * forFirst(mover, cell.lead) / std::max<Score>(table.magnitude(), 1);
  return std::clamp(share, -range, range);
}

// From -range to range.
Score heatOf(const Table& table, Heat heat, const Cell& cell) {
  switch (heat) {
    case Heat::Lead: return heatOfLead(table, cell);
    case Heat::BestEnd: return heatOfEnd(cell);
  }
  std::abort();
}

}  // namespace

// Goes diagonal by diagonal, from the bottom left, so that each is rolled on from the one before.
std::vector<std::uint8_t> sample(const Table& table, Heat heat, const Lattice& lattice) {
  const auto& [corner, lines, columns, step] = lattice;
  const Row& row = table.row();
  std::vector<std::uint8_t> samples(lines * columns);
  Stretch rests;
  for (std::size_t diagonal = 0; diagonal + 1 < lines + columns; ++diagonal) {
    const std::size_t line = lines - 1 - std::min(diagonal, lines - 1);
    const std::size_t column = diagonal - (lines - 1 - line);
    const Interval first{corner.i + line * step, corner.j + column * step};
    if (first.j < first.i || first.j >= row.size()) continue;

    const std::size_t more =
        std::min({lines - 1 - line, columns - 1 - column, (row.size() - 1 - first.j) / step});
    if (first.length() > 1)
      table.read(rests, first.length() - 1, first.i, first.i + more * step + 1);
    for (std::size_t k = 0; k <= more; ++k) {
      const Interval interval{first.i + k * step, first.j + k * step};
      const Cell cell = workOut(row, interval, [&](Interval rest) { return rests[rest.i]; });
      samples[(line + k) * columns + column + k] =
          static_cast<std::uint8_t>(neutralHeat + heatOf(table, heat, cell));
    }
  }
  return samples;
}

}  // namespace ptw

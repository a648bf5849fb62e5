#include "support.hpp"

#include <ptw/coins/fill_order.hpp>

namespace ptw::test {
namespace {

// The cells above the diagonal, as a textbook's loops visit them.
std::vector<Interval> loops(std::size_t n, Order order) {
  std::vector<Interval> cells;
  for (std::size_t outer = 1; outer < n; ++outer) {
    const bool shrinking = order == Order::Length || order == Order::TopDown;
    for (std::size_t inner = 0; inner < (shrinking ? n - outer : outer); ++inner) {
      if (order == Order::Length) cells.push_back({inner, inner + outer});
      if (order == Order::Rows) cells.push_back({n - 1 - outer, n - outer + inner});
      if (order == Order::Columns) cells.push_back({outer - 1 - inner, outer});
      if (order == Order::TopDown) cells.push_back({outer - 1, outer + inner});
    }
  }
  return cells;
}

}  // namespace

TEST_CASE("Each order is the diagonal, then the textbook's loops") {
  for (const Order kind : {Order::Length, Order::Rows, Order::Columns, Order::TopDown}) {
    for (std::size_t n = 1; n <= 20; ++n) {
      const FillOrder order(n, kind);
      const auto cells = loops(n, kind);
      REQUIRE(order.size() == n + cells.size());
      for (std::size_t step = 0; step < order.size(); ++step) {
        const Interval cell = step < n ? Interval{step, step} : cells[step - n];
        REQUIRE(order.at(step) == cell);
        REQUIRE(order.stepOf(cell) == step);
        if (kind != Order::TopDown) REQUIRE_FALSE(order.emptySource(step));
      }
    }
  }
}

TEST_CASE("Top-down stops at the first interval of three numbers") {
  const FillOrder order(5, Order::TopDown);
  REQUIRE(order.blockedStep() == 6U);
  CHECK(order.at(6) == Interval{0, 2});
  CHECK(order.emptySource(6) == Interval{1, 2});
  CHECK_FALSE(FillOrder(2, Order::TopDown).blockedStep());
}

TEST_CASE("The order is exact at both ends of every diagonal of the largest table") {
  constexpr std::size_t n = Coins::Table::maxLength;
  const FillOrder order(n);
  std::size_t step = 0;
  for (std::size_t length = 1; length <= n; ++length) {
    REQUIRE(order.at(step) == Interval{0, length - 1});
    step += n - length + 1;
    REQUIRE(order.at(step - 1) == Interval{n - length, n - 1});
  }
}

}  // namespace ptw::test

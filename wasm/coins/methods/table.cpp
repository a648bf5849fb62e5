#include "../../values.hpp"
#include "game_steps.hpp"

#include <ptw/fill_order.hpp>
#include <ptw/heat.hpp>
#include <ptw/play_out.hpp>

#include <limits>

namespace ptw::js {
namespace {

// Whatever needs the table fills the rest of it.
class TableSteps : public GameSteps {
 public:
  TableSteps(const Numbers& numbers, Order order, const Pairing& pairing)
      : GameSteps(knownRow(numbers), pairing), filler_(row()), order_(row().size(), order) {}

  void fillTo(double share) { filler_.fillTo(share); }

  [[nodiscard]] std::size_t stepCount() const {
    return order_.blockedStep().value_or(order_.size() - 1) + 1;
  }
  [[nodiscard]] Interval intervalAt(std::size_t index) const { return order_.at(index); }
  [[nodiscard]] std::size_t stepOf(Interval interval) const { return order_.stepOf(interval); }
  [[nodiscard]] std::optional<Interval> emptySource(std::size_t index) const {
    return order_.emptySource(index);
  }
  [[nodiscard]] std::size_t firstEmpty(std::size_t i, std::size_t stepsDone) const {
    return order_.firstEmpty(i, stepsDone);
  }

  Cell cell(Interval interval) { return filler_.table().cell(interval); }
  // The interval must have two numbers or more.
  PlayOut playOutOf(Interval interval, End end) {
    return playOut(filler_.table(), cell(interval).choice->taking(end));
  }
  Score magnitude() { return filler_.table().magnitude(); }

  // For each pair of an `i` and a `j`. A cell that is still empty gives NaN.
  Float64Array leads(const Uint32Array& firsts, const Uint32Array& lasts, std::size_t stepsDone) {
    const auto is = firsts.read();
    const auto js = lasts.read();
    std::vector<double> found(is.size(), std::numeric_limits<double>::quiet_NaN());
    for (std::size_t at = 0; at < found.size(); ++at) {
      const Interval interval{is[at], js[at]};
      if (stepOf(interval) < stepsDone) found[at] = static_cast<double>(cell(interval).lead);
    }
    return Float64Array::of(found);
  }

  Uint8Array heat(Heat kind, const Lattice& lattice) {
    return Uint8Array::of(sample(filler_.table(), kind, lattice));
  }

 private:
  Game ownGame() override { return bestGame(filler_.table()); }

  TableFiller filler_;
  FillOrder order_;
};

Uint32Array placesOf(const Haul& haul) { return Uint32Array::of(haul.places); }

}  // namespace

EMSCRIPTEN_BINDINGS(table) {
  using namespace emscripten;

  // An enum is a function in JavaScript, and so has a `length` of its own.
  enum_<Order>("Order")
      .value("by_length", Order::Length)
      .value("by_rows", Order::Rows)
      .value("by_columns", Order::Columns)
      .value("top_down", Order::TopDown);
  enum_<Heat>("Heat").value("lead", Heat::Lead).value("end", Heat::BestEnd);
  value_object<Lattice>("Lattice")
      .field("corner", &Lattice::corner)
      .field("lines", &Lattice::lines)
      .field("columns", &Lattice::columns)
      .field("step", &Lattice::step);
  value_object<Haul>("Haul")
      .field("total", &Haul::total)
      .field("places", &placesOf, &readOnly<Haul, Uint32Array>);
  value_object<PlayOut>("PlayOut")
      .field("own", &PlayOut::own)
      .field("opponent", &PlayOut::opponent)
      .field("ownScore", &PlayOut::ownScore);

  class_<TableSteps, base<GameSteps>>("TableSteps")
      .constructor<const Numbers&, Order, const Pairing&>()
      .function("fillTo(share)", &TableSteps::fillTo)
      .function("stepCount", &TableSteps::stepCount)
      .function("intervalAt(index)", &TableSteps::intervalAt)
      .function("stepOf(interval)", &TableSteps::stepOf)
      .function("emptySource(index)", &TableSteps::emptySource)
      .function("firstEmpty(i, stepsDone)", &TableSteps::firstEmpty)
      .function("cell(interval)", &TableSteps::cell)
      .function("playOut(interval, end)", &TableSteps::playOutOf)
      .function("magnitude", &TableSteps::magnitude)
      .function("leads(is, js, stepsDone)", &TableSteps::leads)
      .function("heat(kind, lattice)", &TableSteps::heat);
}

}  // namespace ptw::js

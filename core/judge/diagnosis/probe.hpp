// A smallest counterexample fits many conventions. So the program is also recorded on a probe: an
// input on which only its own convention gives its values.
#pragma once

#include "graph.hpp"

namespace ptw::diagnosis {

// It keeps the input's sets, and the parity of its row's length.
dp::Input probeFor(const dp::GameType& game, const dp::Input& input);

}  // namespace ptw::diagnosis

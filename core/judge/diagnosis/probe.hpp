// A smallest counterexample fits many conventions. So the program is also recorded on a probe: an
// input on which only its own convention gives its values.
#pragma once

#include "graph.hpp"

namespace ptw::diagnosis {

// It is inside the constraints of every judge that allows the input.
dp::Input probeFor(const dp::GameType& game, const dp::Input& input);

}  // namespace ptw::diagnosis

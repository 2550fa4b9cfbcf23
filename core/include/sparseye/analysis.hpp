#pragma once

#include "sparseye/json.hpp"

namespace sparseye {

/// The questions about a problem that the command and JavaScript can ask. What is not needed must be empty.
///
/// | `what`          | Needs         | Options                                        |
/// | "coherence"     |               |                                                |
/// | "path"          | signal        | Those of PathOptions                           |
/// | "sign-recovery" | signal, truth | Those of CoderOptions, as lastPenalty() allows |
Json analyse(std::string_view what, const Dictionary& dictionary, const Vector& signal, const Vector& truth,
             const Json& options);

}  // namespace sparseye

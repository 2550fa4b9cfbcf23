#pragma once

#include "london.hpp"
#include "variation.hpp"

namespace sparseye::learn {

/// Upright, and at the size and framing that `varied` takes.
Portrait standardised(const Portrait& portrait);

/// The face as another camera might see it on another day, or a relative's.
Portrait varied(const Portrait& standard, Random& random);

}  // namespace sparseye::learn

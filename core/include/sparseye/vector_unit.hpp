#pragma once

#include <string_view>

namespace sparseye {

/// The instructions that the kernels run on here: "avx512", "avx2", "sse2", "neon", "simd128" or "scalar".
std::string_view vectorUnit();

}  // namespace sparseye

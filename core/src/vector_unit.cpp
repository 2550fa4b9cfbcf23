#include "sparseye/vector_unit.hpp"

#include "kernel.hpp"

namespace sparseye {

std::string_view vectorUnit() {
  if (vectorBytes() == 64) return "avx512";
  if (vectorBytes() == 32) return "avx2";
#ifdef __wasm_simd128__
  return "simd128";
#elif defined(__SSE2__)
  return "sse2";
#elif defined(__ARM_NEON)
  return "neon";
#else
  return "scalar";
#endif
}

}  // namespace sparseye

#include "sparseye/vector_unit.hpp"

#include "kernel.hpp"

namespace sparseye {

std::string_view vectorUnit() {
#ifdef SPARSEYE_DISPATCH
  if (__builtin_cpu_supports("x86-64-v4")) return "avx512";
  if (__builtin_cpu_supports("x86-64-v3")) return "avx2";
#endif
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

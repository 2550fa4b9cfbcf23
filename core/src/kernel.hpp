#pragma once

#include <cstdint>  // Defines __GLIBC__ where it applies.
#include <cstring>
#include <utility>

// Marks a hot loop. Where the loader can choose between versions of a function, the compiler builds one for each
// vector width, so that one binary runs on any x86-64 and is fast on a new one.
#if defined(__x86_64__) && defined(__GLIBC__) && (__GNUC__ >= 12 || __clang_major__ >= 19)
#define SPARSEYE_DISPATCH
#define SPARSEYE_KERNEL __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define SPARSEYE_KERNEL
#endif

namespace sparseye {

/// The size of the widest vector register that this processor has.
inline int vectorBytes() {
#ifdef SPARSEYE_DISPATCH
  if (__builtin_cpu_supports("x86-64-v4")) return 64;
  if (__builtin_cpu_supports("x86-64-v3")) return 32;
#endif
  return 16;
}

/// One vector register of Ts, with the arithmetic operators. Comparisons on it compile badly, so those are plain loops.
template <class T, int Bytes>
struct Pack {
  static constexpr int kLanes = Bytes / sizeof(T);
  using Values [[gnu::vector_size(Bytes)]] = T;

  static Values load(const T* from) {
    Values values;
    std::memcpy(&values, from, Bytes);
    return values;
  }
  static void store(T* to, const Values& values) { std::memcpy(to, &values, Bytes); }

  static T sum(const Values& values) {
    if constexpr (kLanes == 2) {
      return values[0] + values[1];
    } else {
      using Half = Pack<T, Bytes / 2>;
      const auto* lanes = reinterpret_cast<const T*>(&values);
      return Half::sum(Half::load(lanes) + Half::load(lanes + kLanes / 2));
    }
  }
};

/// Calls `visit` with each index below `Count`, without a loop, so that an array which it indexes can live in
/// registers.
template <std::ptrdiff_t Count, class Visit>
void unrolled(const Visit& visit) {
  [&]<std::ptrdiff_t... K>(std::integer_sequence<std::ptrdiff_t, K...>) {
    (visit(K), ...);
  }(std::make_integer_sequence<std::ptrdiff_t, Count>());
}

#ifdef SPARSEYE_DISPATCH
template <class Kernel>
[[gnu::target("arch=x86-64-v4"), gnu::flatten]] auto withAvx512(const Kernel& kernel) {
  return kernel.template operator()<64>();
}
template <class Kernel>
[[gnu::target("arch=x86-64-v3"), gnu::flatten]] auto withAvx2(const Kernel& kernel) {
  return kernel.template operator()<32>();
}
#endif

/// For a hot loop that keeps its sums in registers, and so must know their size: calls `kernel<vectorBytes()>()`,
/// compiled for those registers.
template <class Kernel>
auto vectorised(const Kernel& kernel) {
#ifdef SPARSEYE_DISPATCH
  if (vectorBytes() == 64) return withAvx512(kernel);
  if (vectorBytes() == 32) return withAvx2(kernel);
#endif
  return kernel.template operator()<16>();
}

}  // namespace sparseye

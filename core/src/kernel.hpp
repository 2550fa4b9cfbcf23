#pragma once

#include <cstdint>  // Defines __GLIBC__ where it applies.

// Marks a hot loop. Where the loader can choose between versions of a function, the compiler builds one for each
// vector width, so that one binary runs on any x86-64 and is fast on a new one.
#if defined(__x86_64__) && defined(__GLIBC__) && (__GNUC__ >= 12 || __clang_major__ >= 19)
#define SPARSEYE_DISPATCH
#define SPARSEYE_KERNEL __attribute__((target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")))
#else
#define SPARSEYE_KERNEL
#endif

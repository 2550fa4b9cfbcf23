#pragma once

// IWYU pragma: begin_exports
#include "sparseye/decompose.hpp"
#include "sparseye/error.hpp"
#include "sparseye/evaluation/report.hpp"
#include "sparseye/recognition/gallery.hpp"
#include "sparseye/solvers/all.hpp"
#include "sparseye/vector_unit.hpp"
// IWYU pragma: end_exports

// Matrices are made on one side of the library's boundary and freed on the other, so both must allocate alike.
#ifndef __EMSCRIPTEN__
static_assert(EIGEN_MAX_ALIGN_BYTES == 64, "Link sparseye::sparseye, or compile with -DEIGEN_MAX_ALIGN_BYTES=64.");
#endif
#ifdef SPARSEYE_EIGEN_MAJOR_VERSION
static_assert(EIGEN_MAJOR_VERSION == SPARSEYE_EIGEN_MAJOR_VERSION,
              "Sparseye was built with another version of Eigen. Use the one installed with it, or build it again.");
#endif

#pragma once

// IWYU pragma: begin_exports
#include "sparseye/decompose.hpp"
#include "sparseye/error.hpp"
#include "sparseye/evaluation/report.hpp"
#include "sparseye/recognition/gallery.hpp"
#include "sparseye/solvers/all.hpp"
#include "sparseye/vector_unit.hpp"
// IWYU pragma: end_exports

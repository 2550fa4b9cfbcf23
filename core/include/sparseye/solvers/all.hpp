#pragma once

// IWYU pragma: begin_exports
#include "sparseye/solvers/adaptive_net.hpp"
#include "sparseye/solvers/baselines.hpp"
#include "sparseye/solvers/coder.hpp"
#include "sparseye/solvers/coherence.hpp"
#include "sparseye/solvers/error_term.hpp"
#include "sparseye/solvers/fsr.hpp"
#include "sparseye/solvers/lasso_path.hpp"
#include "sparseye/solvers/screening.hpp"
#include "sparseye/solvers/sign_recovery.hpp"
#include "sparseye/solvers/thresholding.hpp"
// IWYU pragma: end_exports

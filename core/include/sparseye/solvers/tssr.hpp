#pragma once

#include <optional>

#include "sparseye/solvers/alb.hpp"
#include "sparseye/solvers/cosamp.hpp"

namespace sparseye {

struct BasisOptions {
  AlbOptions alb{.tolerance = 1e-3, .maxIterations = 300};
  /// Gives the dictionary orthonormal rows first. The minimiser is the same, and ALB nears it far sooner.
  bool precondition = true;
  /// If set, only these columns are built, in rising order, and the rest are zero.
  std::optional<std::vector<Index>> columns;
};

/// Ω of the TSSR paper's Eq. 8: column j is the code of atom j over the whole dictionary.
struct Basis {
  SparseMatrix matrix;
  Summary summary;  ///< Iterations and objective add up over the columns; the gap and the stop are the worst column's.
};

/// The callback sees each finished column.
Basis buildBasis(const Dictionary& dictionary, const BasisOptions& options = {}, const CodeCallback& callback = {});

/// The same with any `solver` over the dictionary.
Basis buildBasisWith(const BoundSolver& solver, const Dictionary& dictionary, const CodeCallback& callback = {},
                     const std::optional<std::vector<Index>>& columns = {});

struct TwoStageCode {
  Code first;   ///< z, with y ≈ Az
  Code second;  ///< x, with z ≈ Ωx
  double firstMilliseconds = 0;
  double secondMilliseconds = 0;
};

/// Two-stage sparse representation, with CoSaMP in both stages. `basis` holds the columns of Ω.
TwoStageCode solveTssr(const Dictionary& dictionary, const Dictionary& basis, const Signal& signal,
                       const CosampOptions& options = {}, const CodeCallback& callback = {});

/// The same with any solvers: `first` over the dictionary, and `second` over `basis`.
TwoStageCode solveTssrWith(const BoundSolver& first, const BoundSolver& second, const Dictionary& basis,
                           const Signal& signal, const CodeCallback& callback = {});

}  // namespace sparseye

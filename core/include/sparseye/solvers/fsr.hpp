#pragma once

#include "sparseye/solvers/gram_factor.hpp"
#include "sparseye/solvers/ksvd.hpp"
#include "sparseye/solvers/ren.hpp"
#include "sparseye/solvers/tssr.hpp"

namespace sparseye {

// The two-stage methods that the TSSR paper compares with. A greedy first stage picks a few atoms, and a lasso over
// those gives the code. The callback sees only the lasso.

struct FsrOptions {
  double l1 = RenOptions{}.l1;
  ElasticNetOptions inner;
};

/// Fast sparse representation (Huang and Yang). K-SVD gives A ≈ DW once. For each signal OMP gives y ≈ Dz, and then x
/// minimises ½‖z − Wx‖² + l1‖x‖₁ over the atoms whose column of W shares a prototype with z.
class Fsr {
 public:
  explicit Fsr(const Dictionary& dictionary, const KsvdOptions& options = {});

  /// The first code is over the prototypes.
  [[nodiscard]] TwoStageCode solve(const Signal& signal, const FsrOptions& options = {},
                                   const CodeCallback& callback = {}) const;

 private:
  Dictionary dictionary_;
  int sparsity_;
  GramFactor factor_;
  LearntDictionary learnt_;
  Dictionary prototypes_;
  Dictionary codes_;
};

/// FSRM: CoSaMP picks `sparsity` atoms, and then x minimises ½‖y − Ax‖² + l1‖x‖₁ over them.
TwoStageCode solveFsrm(const Dictionary& dictionary, const Signal& signal, int sparsity, const FsrOptions& options = {},
                       const CodeCallback& callback = {});

}  // namespace sparseye

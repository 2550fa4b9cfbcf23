#include "solvers/rows.hpp"

#include "kernel.hpp"

namespace sparseye {
namespace {

SPARSEYE_KERNEL void addRowsKernel(double* sum, Index length, double scale, std::span<const double* const> rows,
                                   const double* weights) {
  std::size_t k = 0;
  // Four rows a pass, to load and store the sum a quarter as often.
  for (; k + 4 <= rows.size(); k += 4) {
    const double* a = rows[k];
    const double* b = rows[k + 1];
    const double* c = rows[k + 2];
    const double* d = rows[k + 3];
    const double wa = scale * weights[k];
    const double wb = scale * weights[k + 1];
    const double wc = scale * weights[k + 2];
    const double wd = scale * weights[k + 3];
#pragma omp simd
    for (Index i = 0; i < length; ++i) sum[i] += (wa * a[i] + wb * b[i]) + (wc * c[i] + wd * d[i]);
  }
  for (; k < rows.size(); ++k) {
    const double* row = rows[k];
    const double weight = scale * weights[k];
#pragma omp simd
    for (Index i = 0; i < length; ++i) sum[i] += weight * row[i];
  }
}

}  // namespace

void addRows(Vector& sum, double scale, std::span<const double* const> rows, const double* weights) {
  addRowsKernel(sum.data(), sum.size(), scale, rows, weights);
}

}  // namespace sparseye

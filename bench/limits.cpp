// Each kernel beside a loop that does nothing but the one thing that bounds it.
#include <cmath>
#include <cstdio>

#include "eyes/quantised.hpp"
#include "solvers/row.hpp"
#include "sparseye/channels/cartoon_texture.hpp"
#include "timing.hpp"

namespace sparseye::bench {
namespace {

volatile double sink = 1;  // Keeps the compiler from dropping a loop.

double billionsPerSecond(double count, const std::function<void()>& work) { return count / bestSeconds(work) / 1e9; }

double multiplyAddLimit() {
  constexpr Index kSteps = 100'000;
  constexpr Index kChains = 12;
  return billionsPerSecond(static_cast<double>(kSteps * kChains * vectorBytes()) / sizeof(double), [] {
    sink = vectorised([one = double{sink}]<int Bytes> {
      using Lanes = Pack<double, Bytes>;
      std::array<typename Lanes::Values, kChains> sums{};
      unrolled<kChains>([&](Index k) { sums[k] += static_cast<double>(k); });
      for (Index i = 0; i < kSteps; ++i) unrolled<kChains>([&](Index k) { sums[k] = sums[k] * (one / 2) + one; });
      unrolled<kChains>([&](Index k) { sums[0] += sums[k]; });
      return sums[0][0] > 0 ? 1 : 0;
    });
  });
}

// In bytes, from a block of this size.
double readingLimit(Index bytes) {
  constexpr Index kPasses = 16;
  Row block(bytes / Index{sizeof(double)});
  return billionsPerSecond(static_cast<double>(kPasses * bytes), [&] {
    sink = 1 + vectorised([values = block.data(), size = block.size()]<int Bytes> {
             using Lanes = Pack<double, Bytes>;
             std::array<typename Lanes::Values, 4> sums{};
             for (Index pass = 0; pass < kPasses; ++pass) {
               for (Index i = 0; i < size; i += 4 * Lanes::kLanes) {
                 unrolled<4>([&](Index k) { sums[k] += Lanes::load(values + i + k * Lanes::kLanes); });
               }
             }
             return Lanes::sum(sums[0] + sums[1] + sums[2] + sums[3]);
           });
  });
}

SPARSEYE_KERNEL void rootAndDivide(float* values, Index count) {
#pragma omp simd
  for (Index i = 0; i < count; ++i) values[i] = 1 / std::sqrt(values[i]);
}

double rootAndDivisionLimit() {
  constexpr Index kPasses = 100;
  Eigen::VectorXf values = Eigen::VectorXf::Constant(4096, 2);
  return billionsPerSecond(static_cast<double>(kPasses * values.size()), [&] {
    for (Index pass = 0; pass < kPasses; ++pass) rootAndDivide(values.data(), values.size());
  });
}

void print(const char* kernel, const char* unit, double rate, double limit) {
  std::printf("  %-40s%8.1f of %6.1f billion %s a second, %3.0f %%\n", kernel, rate, limit, unit, 100 * rate / limit);
}

}  // namespace

void printLimits() {
  const Dictionary dictionary(Matrix::Random(1024, 1207));
  const Matrix signals = Matrix::Random(dictionary.dimension(), Dictionary::kBatch);
  const auto correlate = [&] { sink = dictionary.correlateAll(signals).empty() ? 0 : 1; };
  print("Correlations, 1024 by 1207", "multiply-adds",
        billionsPerSecond(static_cast<double>(signals.size() * dictionary.size()), correlate), multiplyAddLimit());

  constexpr Index kRows = 32;
  constexpr Index kScans = 100;
  const Row from(750);
  Row gradient(from.size());
  const Row gram(kRows * from.size());
  std::vector<const double*> rows(kRows);
  for (Index k = 0; k < kRows; ++k) rows[k] = gram.data() + k * from.size();
  const auto scan = [&] {
    for (Index i = 0; i < kScans; ++i) subtractRows(from, rows, signals.data(), gradient);
  };
  const Index gramBytes = gram.size() * Index{sizeof(double)};
  print("The lasso's scan, 32 rows of 750", "bytes", billionsPerSecond(static_cast<double>(kScans * gramBytes), scan),
        readingLimit(gramBytes));

  const Quantised eyes = Quantised::Ones(kDescriptorLength, 750);
  const Widened probe = Widened::Ones(kDescriptorLength, 1);
  const auto compare = [&] { sink = dots(columnsOf(eyes), probe).size() > 0 ? 1 : 0; };
  print("A probe's cosines with 750 eyes", "bytes", billionsPerSecond(static_cast<double>(eyes.size()), compare),
        readingLimit(eyes.size()));

  const Plane image = Plane::Random(300, 400);
  const TvOptions options{.iterations = 80};
  const auto split = [&] { splitCartoonTexture(image, options); };
  print("Total variation, 400 by 300", "roots and divisions",
        billionsPerSecond(static_cast<double>(image.size() * options.iterations), split), rootAndDivisionLimit());
}

}  // namespace sparseye::bench

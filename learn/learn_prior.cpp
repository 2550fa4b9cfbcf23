#include "learn_prior.hpp"

#include <Eigen/Cholesky>
#include <Eigen/Eigenvalues>

#include "surroundings.hpp"
#include "variation.hpp"

namespace sparseye::learn {
namespace {

using Eigen::Index;
using Eigen::MatrixXf;
using Eigen::VectorXf;

constexpr Index kNuisances = 384;
constexpr Index kMirrorEvery = 5;
constexpr Index kVariations = 60;  // Of each eye: ten of each of its six views.
// Leaving part of each eye's mean in also shrinks what many people share, which tells few apart.
constexpr float kMeanShare = 0.4F;
constexpr float kMaskWidth = 0.35F;
// Each block's share of the variance before the nuisances are found, and its weight after.
constexpr std::array<float, kBlocks.size()> kVariances{1, 0.5F, 0.5F, 0.5F, 1};
constexpr std::array<float, kBlocks.size()> kWeights{1, 1.6F, 1.6F, 1.6F, 1};

std::vector<Descriptor> variationsOf(const Eye& eye, bool mirrored, Random& random) {
  std::vector<Descriptor> descriptors;
  const auto describe = [&](const Plane& view) { descriptors.push_back(describeView(mirrored ? mirror(view) : view)); };
  const auto photograph = [&](const Plane& crop) {
    const Plane view = cut(crop, kEyeWindow * jitter({0.04F, 0.04F, 0.13F, 0.1F}, random), kEyeViewSize);
    describe(cut(throughCheapCamera(view, random), {}, kEyeViewSize));
  };
  for (int i = 0; i < 6; ++i) {
    const Plane& view = i < 2 ? eye.front[i] : eye.turned[i - 2];
    const Plane& mostlyFront = i < 4 ? eye.front[i % 2] : eye.turned[random.chance(0.5) ? i - 4 : i - 2];
    describe(cut(view, kEyeWindow, kEyeViewSize));
    photograph(view);
    photograph(withGaze(mostlyFront, random));
    photograph(withSpectacles(mostlyFront, random));
    photograph(withRelief(withSpectacles(withGaze(mostlyFront, random), random), random));
    photograph(withSweptHair(mostlyFront, random));
    photograph(withHeadTurn(i % 2 == 0 ? mostlyFront : withEdgeOfFace(mostlyFront, random), random));
    photograph(withAnything(mostlyFront, random));
    photograph(withRelief(withGaze(mostlyFront, random), random));
    photograph(withRelief(withEdgeOfFace(withAnything(mostlyFront, random), random), random));
  }
  return descriptors;
}

VectorXf mask(Size grid) {
  VectorXf weights(grid.area());
  for (int cell = 0; cell < weights.size(); ++cell) {
    const std::div_t place = std::div(cell, grid.width);
    const Point offset((static_cast<float>(place.rem) + 0.5F) / static_cast<float>(grid.width) - 0.5F,
                       (static_cast<float>(place.quot) + 0.5F) / static_cast<float>(grid.height) - 0.45F);
    weights[cell] = std::exp(-std::norm(offset / kMaskWidth) / 2);
  }
  return weights;
}

// For each cell, shape(block's index, the norms of the block's cells).
template <class Shape>
VectorXf byCell(Descriptor descriptor, const Shape& shape) {
  VectorXf cells;
  forEachBlock(descriptor, [&](std::size_t block, auto& histograms, Index firstCell) {
    cells.conservativeResize(firstCell + histograms.cols());
    cells.tail(histograms.cols()) = shape(block, VectorXf(histograms.colwise().norm()));
  });
  return cells;
}

// The leading eigenvectors of DDᵀ, by subspace iteration (Halko, Martinsson and Tropp). Each is shrunk until its
// variance is the last one's.
void learnNuisances(const MatrixXf& deviations, Random& random, Prior& prior) {
  MatrixXf projected = MatrixXf::NullaryExpr(deviations.cols(), kNuisances + 40, [&] { return random.normal(); });
  MatrixXf basis;
  for (int pass = 0; pass < 2; ++pass) {
    basis = deviations * projected;
    const MatrixXf lower = MatrixXf(basis.transpose() * basis).llt().matrixL();
    lower.transpose().triangularView<Eigen::Upper>().solveInPlace<Eigen::OnTheRight>(basis);
    projected = deviations.transpose() * basis;
  }
  const Eigen::SelfAdjointEigenSolver<MatrixXf> solver(MatrixXf(projected.transpose() * projected));
  const MatrixXf directions = basis * solver.eigenvectors().rightCols(kNuisances);
  const VectorXf variances = solver.eigenvalues().tail(kNuisances);

  prior.steps = 0.45F * (directions.rowwise().squaredNorm() / kNuisances).cwiseSqrt().cwiseMax(1e-9F);
  prior.nuisances.setConstant(kDescriptorLength, kNuisances / 2, 8);
  prior.shrinkage.resize(kNuisances);
  for (Index k = 0; k < kNuisances; ++k) {
    const VectorXf exact = directions.col(k).cwiseQuotient(prior.steps);
    const VectorXf levels = (exact * std::min(1.F, 20 / exact.lpNorm<Eigen::Infinity>())).array().rint().min(7).max(-7);
    prior.nuisances.col(k / 2) += ((k % 2 == 0 ? 16 : 1) * levels).cast<std::int8_t>();
    const float kept = std::sqrt(variances[0] / variances[k]);
    prior.shrinkage[k] = (1 - kept) / levels.cwiseProduct(prior.steps).squaredNorm();
  }
  prior.unpackNuisances();
}

}  // namespace

Prior learnPrior(const std::vector<Eye>& eyes, Random& random) {
  // Now and then an eye is read as the wrong side. Unless some such are among the examples, any two look alike.
  const Index count = std::ssize(eyes);
  MatrixXf samples(kDescriptorLength, kVariations * (count + count / kMirrorEvery));
  for (Index eye = 0; eye < samples.cols() / kVariations; ++eye) {
    const bool mirrored = eye >= count;
    const std::vector<Descriptor> variations =
        variationsOf(eyes[mirrored ? (eye - count) * kMirrorEvery : eye], mirrored, random);
    for (Index k = 0; k < kVariations; ++k) samples.col(eye * kVariations + k) = variations[k];
  }
  const auto rootMeanSquare = [](const MatrixXf& columns) -> VectorXf {
    VectorXf sum = VectorXf::Zero(columns.rows());
    for (const auto column : columns.colwise()) sum += column.cwiseAbs2();
    return (sum / columns.cols()).cwiseSqrt();
  };

  Prior prior;
  prior.mean = samples.leftCols(kVariations * count).rowwise().mean();
  samples.colwise() -= prior.mean;
  prior.cellScales = byCell(rootMeanSquare(samples), [](std::size_t block, const VectorXf& spread) -> VectorXf {
    const VectorXf weights = mask(kBlocks[block].grid);
    return weights * std::sqrt(kVariances[block]) / weights.cwiseProduct(spread).norm();
  });
  for (auto sample : samples.colwise()) sample = prior.weigh(sample);

  MatrixXf deviations = samples;
  for (Index first = 0; first < samples.cols(); first += kVariations) {
    deviations.middleCols(first, kVariations).colwise() -=
        VectorXf((1 - kMeanShare) * samples.middleCols(first, kVariations).rowwise().mean());
  }
  learnNuisances(deviations, random, prior);

  for (auto sample : samples.colwise()) sample = prior.shrinkNuisances(sample).normalized();
  prior.cellNorms = byCell(rootMeanSquare(samples), [](std::size_t block, const VectorXf& norms) -> VectorXf {
    return kWeights[block] * norms;
  });
  return prior;
}

}  // namespace sparseye::learn

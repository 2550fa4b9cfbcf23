#include "sparseye/channels/cartoon_texture.hpp"

#include <algorithm>
#include <cmath>

#include "kernel.hpp"
#include "sparseye/error.hpp"

namespace sparseye {
namespace {

using Eigen::Index;

constexpr float kTimeStep = 0.125F;  // The largest for which Chambolle proves convergence.
constexpr Index kLanes = 16;
constexpr int kStepsAtOnce = 16;

Plane squaredGradient(const Plane& u) {
  const Index rows = u.rows() - 1;
  const Index cols = u.cols() - 1;
  Plane squared = Plane::Zero(u.rows(), u.cols());
  squared.leftCols(cols) = (u.rightCols(cols) - u.leftCols(cols)).square();
  squared.topRows(rows) += (u.bottomRows(rows) - u.topRows(rows)).square();
  return squared;
}

Plane inverseEdgeMap(const Plane& gray, const TvOptions& options) {
  return 1 + static_cast<float>(options.edgeWeight) * squaredGradient(gray);
}

// The planes have a blank row above and below, and rows padded to whole vectors, so that the loops have no edge cases.
struct DualIteration {
  Size size;
  float theta;
  float lambda;
  Plane image;
  Plane damping;           // δt / g
  Plane px, py;            // The dual field p.
  Plane texture;           // v
  Plane potential;         // div p − (I − v) / θ, whose gradient moves p.
  Eigen::ArrayXf hasNext;  // 0 from the last column on, where the horizontal difference is zero.

  DualIteration(const Plane& gray, const TvOptions& options)
      : size(sizeOf(gray)),
        theta(static_cast<float>(options.theta)),
        lambda(static_cast<float>(options.lambda)),
        image(Plane::Zero(gray.rows() + 2, (gray.cols() + kLanes - 1) / kLanes * kLanes)),
        damping(image),
        px(image),
        py(image),
        texture(image),
        hasNext(Eigen::ArrayXf::Zero(image.cols())) {
    image.block(1, 0, size.height, size.width) = gray;
    damping.block(1, 0, size.height, size.width) = kTimeStep * inverseEdgeMap(gray, options);
    potential = -image / theta;
    hasNext.head(size.width - 1).setOnes();
  }

  [[nodiscard]] auto inside(const Plane& plane) const { return plane.block(1, 0, size.height, size.width); }
  [[nodiscard]] Plane cartoon() const { return -theta * inside(potential); }

  [[nodiscard]] Progress progress(int iterations) const {
    const Plane u = cartoon();
    const auto v = inside(texture);
    const Plane misfit = inside(image) - u - v;  // θ div p
    const auto total = [](const auto& terms) { return terms.rowwise().sum().template cast<double>().sum(); };
    const double coupling = total(misfit.square()) / (2 * theta);
    const double energy = total(squaredGradient(u).sqrt() * kTimeStep / inside(damping) + lambda * v.abs()) + coupling;
    // The dual bound holds where |div p| ≤ λ, so p is scaled into that set.
    const double scale = theta * lambda / std::max(theta * lambda, misfit.abs().maxCoeff());
    const double bound = scale * total(inside(image) * misfit) / theta - scale * scale * coupling;
    return {iterations, energy, std::max(energy - std::max(bound, 0.0), 0.0)};
  }
};

// A step in p and one in v take a single pass: a row's potential is renewed once its p no longer needs the old one.
// Each of `count` such passes follows two rows behind the one before, while those rows are still in the cache.
SPARSEYE_KERNEL void takeSteps(DualIteration& state, Index count) {
  const Index width = state.image.cols();
  const float theta = state.theta;
  const float inverseTheta = 1 / theta;
  const float threshold = theta * state.lambda;
  const float* hasNext = state.hasNext.data();
  for (Index turn = 0; turn < (state.size.height + 2 * count) * count; ++turn) {
    const Index y = turn / count - 2 * (turn % count);
    if (y < 1 || y > state.size.height) continue;
    const float* image = &state.image(y, 0);
    const float* damping = &state.damping(y, 0);
    float* px = &state.px(y, 0);
    float* py = &state.py(y, 0);
    float* texture = &state.texture(y, 0);
    float* potential = &state.potential(y, 0);
    const float* below = y < state.size.height ? potential + width : potential;
#pragma omp simd
    for (Index x = 0; x < width; ++x) {
      const float dx = (potential[x + 1] - potential[x]) * hasNext[x];
      const float dy = below[x] - potential[x];
      const float shrink = 1 / (1 + damping[x] * std::sqrt(dx * dx + dy * dy));
      px[x] = (px[x] + kTimeStep * dx) * shrink;
      py[x] = (py[x] + kTimeStep * dy) * shrink;
    }
#pragma omp simd
    for (Index x = 0; x < width; ++x) {
      const float divergence = px[x] - px[x - 1] + py[x] - py[x - width];
      const float removed = texture[x] + theta * divergence;  // I − u
      const float capped = removed < threshold ? removed : threshold;
      const float kept = removed - (capped > -threshold ? capped : -threshold);
      texture[x] = kept;
      potential[x] = divergence - (image[x] - kept) * inverseTheta;
    }
  }
}

}  // namespace

void validate(const TvOptions& options) {
  checkOption(options.lambda >= 1e-6 && options.lambda <= 1e6, "lambda", options.lambda, "from 1e-6 to 1e6");
  checkOption(options.theta >= 1e-6 && options.theta <= 1e6, "theta", options.theta, "from 1e-6 to 1e6");
  checkOption(options.edgeWeight >= 0 && options.edgeWeight <= 1e6, "edgeWeight", options.edgeWeight, "from 0 to 1e6");
  checkOption(options.iterations >= 0 && options.iterations <= 100'000, "iterations", options.iterations,
              "from 0 to 100000");
}

Plane edgeMap(const Plane& gray, const TvOptions& options) {
  validate(options);
  checkImageSize(sizeOf(gray));
  return inverseEdgeMap(gray, options).inverse();
}

CartoonTexture splitCartoonTexture(const Plane& gray, const TvOptions& options,
                                   const IterationCallback<Plane>& callback) {
  validate(options);
  checkImageSize(sizeOf(gray));
  DualIteration state(gray, options);
  int iterations = 0;
  StopReason stop = StopReason::IterationLimit;
  while (iterations < options.iterations && stop != StopReason::Cancelled) {
    const int count = callback ? 1 : std::min(kStepsAtOnce, options.iterations - iterations);
    takeSteps(state, count);
    iterations += count;
    if (callback && !callback(state.progress(iterations), state.cartoon())) stop = StopReason::Cancelled;
  }
  return {state.cartoon(), state.inside(state.texture), {state.progress(iterations), stop}};
}

}  // namespace sparseye

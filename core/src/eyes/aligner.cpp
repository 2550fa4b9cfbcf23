#include "eyes/aligner.hpp"

#include "channels/descriptors.hpp"
#include "sparseye/image/filter.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye {

Plane sketchOf(const Plane& gray) {
  constexpr int kWidth = 80;
  const auto height =
      static_cast<int>(std::max<Eigen::Index>(1, (kWidth * gray.rows() + gray.cols() / 2) / gray.cols()));
  return blur(logIntensity(resample(gray, {kWidth, height})), 0.7F);
}

Eigen::VectorXf glance(const Plane& sketch, const Window& window) {
  constexpr Window kMiddle{0, 0.72F};
  const Histograms histograms = pool(gradientsOf(sample(sketch, window * kMiddle, {48, 40})), {8, 7}, 8);
  Eigen::VectorXf features(histograms.size() + 1);
  features << histograms.reshaped().matrix(), 1;
  return features;
}

Eigen::Vector4f toParameters(const Window& window) {
  const Point logarithm = std::log(window.across);
  return {window.centre.real(), window.centre.imag(), logarithm.real(), logarithm.imag()};
}

Window fromParameters(const Eigen::Vector4f& parameters) {
  return {{parameters[0], parameters[1]}, std::exp(Point(parameters[2], parameters[3]))};
}

Window Aligner::refine(const Plane& sketch, Window window) const {
  for (const Eigen::MatrixXf& stage : stages)
    window = window * fromParameters(stage.transpose() * glance(sketch, window));
  return window;
}

}  // namespace sparseye

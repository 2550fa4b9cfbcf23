#include "eyes/aligner.hpp"

#include "channels/descriptors.hpp"
#include "sparseye/image/filter.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye {

Plane sketchOf(const Plane& gray, int width) {
  const auto height =
      static_cast<int>(std::max<Eigen::Index>(1, (width * gray.rows() + gray.cols() / 2) / gray.cols()));
  return blur(logIntensity(resample(gray, {width, height})), 0.7F);
}

Eigen::VectorXf Glance::operator()(const Plane& sketch, const Window& window) const {
  const Histograms histograms = pool(gradientsOf(sample(sketch, window * part, pixels)), cells, 8);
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

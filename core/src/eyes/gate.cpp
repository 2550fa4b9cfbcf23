#include "eyes/gate.hpp"

namespace sparseye {

float Gate::eyeness(const Descriptor& weighed) const {
  const Quantised rounded = quantise(weighed);
  Widened probe;
  std::copy_n(rounded.data(), probe.size(), probe.begin());
  Eigen::VectorXf cosines(prototypes.cols());
  for (Eigen::Index k = 0; k < cosines.size(); ++k)
    cosines[k] = static_cast<float>(dot(&prototypes(0, k), probe)) / lengths[k];
  cosines /= std::sqrt(static_cast<float>(dot(rounded.data(), probe)));
  return cosines.head(kEyes).maxCoeff() - 0.6F * cosines.tail(cosines.size() - kEyes).maxCoeff();
}

}  // namespace sparseye

#include "eyes/gate.hpp"

namespace sparseye {

float Gate::eyeness(const Descriptor& weighed) const {
  const Quantised rounded = quantise(weighed);
  std::vector<const std::int8_t*> rows{rounded.data()};
  for (const auto prototype : prototypes.colwise()) rows.push_back(prototype.data());
  const Eigen::VectorXf products = dots(rows, rounded.cast<std::int16_t>());
  const Eigen::VectorXf cosines = products.tail(prototypes.cols()).cwiseQuotient(lengths) / std::sqrt(products[0]);
  return cosines.head(kEyes).maxCoeff() - 0.6F * cosines.tail(cosines.size() - kEyes).maxCoeff();
}

}  // namespace sparseye

#include "eyes/gate.hpp"

namespace sparseye {

float Gate::eyeness(const Descriptor& weighed) const {
  const Eigen::VectorXf cosines =
      dots(columnsOf(prototypes), Eigen::MatrixXf(weighed.normalized())).cwiseQuotient(lengths);
  return cosines.head(kEyes).maxCoeff() - 0.6F * cosines.tail(cosines.size() - kEyes).maxCoeff();
}

}  // namespace sparseye

#include "eyes/quantised.hpp"

#include "kernel.hpp"

namespace sparseye {
namespace {

SPARSEYE_KERNEL int dotKernel(const std::int8_t* descriptor, const Widened& other) {
  int sum = 0;
  for (std::size_t i = 0; i < other.size(); ++i) sum += std::int16_t{descriptor[i]} * other[i];
  return sum;
}

}  // namespace

Quantised quantise(const Descriptor& descriptor) {
  const float scale = 127 / std::max(descriptor.lpNorm<Eigen::Infinity>(), 1e-20F);
  return (descriptor * scale).array().rint().cast<std::int8_t>();
}

int dot(const std::int8_t* descriptor, const Widened& other) { return dotKernel(descriptor, other); }

}  // namespace sparseye

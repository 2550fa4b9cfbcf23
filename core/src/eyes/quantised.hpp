#pragma once

#include <span>

#include "channels/eye_descriptor.hpp"

namespace sparseye {

/// Descriptors in 8 bits, one a column. They compare people as well as floats do, in a quarter of the space and time.
using Quantised = Eigen::Matrix<std::int8_t, Eigen::Dynamic, Eigen::Dynamic>;

/// Scales the descriptor so that its largest value is ±127, and rounds it.
Quantised quantise(const Descriptor& descriptor);

/// Processors multiply and add pairs of 16-bit numbers in one step, so the side that is used again is widened once.
using Widened = Eigen::Matrix<std::int16_t, Eigen::Dynamic, Eigen::Dynamic>;

/// The product of each of `rows` with each of `columns`, whose length they share. That must be a multiple of 8.
Eigen::MatrixXf dots(std::span<const std::int8_t* const> rows, const Widened& columns);
/// The same, to about five digits.
Eigen::MatrixXf dots(std::span<const std::int8_t* const> rows, const Eigen::MatrixXf& columns);

/// Where each column starts.
std::vector<const std::int8_t*> columnsOf(const Quantised& matrix);

}  // namespace sparseye

#pragma once

#include "channels/cells.hpp"

/// Local descriptions of a picture's structure. Each takes log intensity, in which a change of light is an offset.
namespace sparseye {

Plane logIntensity(const Plane& gray);

struct Gradients {
  Plane strength;   ///< The square root of the magnitude, so that a few hard edges do not drown the rest.
  Plane direction;  ///< In turns, from 0 to 1.
};
Gradients gradientsOf(const Plane& plane);
Histograms pool(const Gradients& gradients, Size grid, int bins);

constexpr int kGaborOrientations = 8;
using GaborEnergies = std::array<Plane, kGaborOrientations>;
/// The square root of each orientation's magnitude, at a wavelength of about five pixels. It varies slowly, so
/// it is given on every other row.
GaborEnergies gaborEnergiesOf(const Plane& plane);
Histograms pool(const GaborEnergies& energies, Size grid);

constexpr int kPhaseCodes = 256;
using PhaseCodes = Eigen::Array<int, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
/// Local phase quantisation (Ojansivu and Heikkilä): the signs of four low frequencies around each pixel, which a
/// symmetric blur leaves as they are.
PhaseCodes phaseCodesOf(const Plane& plane);
Histograms pool(const PhaseCodes& codes, Size grid);

}  // namespace sparseye

#pragma once

#include "random.hpp"
#include "sparseye/image/window.hpp"

/// What changes between two photos of one eye, drawn on to studio crops that show none of it. Each function takes and
/// gives a grey crop framed as the London crops are.
namespace sparseye::learn {

/// Where the standard view of the eye lies on such a crop.
constexpr Window kEyeWindow{{0, 0.082F}, 1.1F};

/// Gaussian noise on a coarse grid, enlarged.
Plane smoothNoise(Size grid, Size size, Random& random);

/// Each pixel is taken from this far away, in widths of the picture.
Plane displaced(const Plane& crop, const Plane& dx, const Plane& dy);

Plane withExpression(const Plane& crop, Random& random);
Plane withFringe(const Plane& crop, Random& random);
Plane withSideLight(const Plane& crop, Random& random);
Plane withGaze(const Plane& crop, Random& random);
Plane withHeadTurn(const Plane& crop, Random& random);
Plane withSpectacles(const Plane& crop, Random& random);
/// Some of the above.
Plane withAnything(Plane crop, Random& random);

/// Uneven light, exposure, lost resolution, blur, noise and JPEG. This one takes any framing.
Plane throughCheapCamera(const Plane& picture, Random& random);

/// A window that is off by up to these shifts, log scale and angle.
Window jitter(const Eigen::Vector4f& reach, Random& random);

}  // namespace sparseye::learn

#include "sparseye/eyes/subject.hpp"

#include <numbers>

#include "eyes/reading.hpp"
#include "sparseye/eyes/faces.hpp"

namespace sparseye {

std::vector<Subject> findSubjects(const Image& image) {
  constexpr double kEyeDistances = 1.1;
  std::vector<Subject> subjects;
  for (const Face& face : findFaces(image)) {
    const double angle = std::arg(face.eyes[1] - face.eyes[0]) * 180 / std::numbers::pi;
    Subject& subject = subjects.emplace_back();
    for (const Point pupil : face.eyes) {
      subject.eyes.push_back({pupil.real() + 0.5, pupil.imag() + 0.5, kEyeDistances * face.eyeDistance(), angle});
    }
  }
  // The creases and lashes of a large crop can pass for a small face.
  if (!subjects.empty() && isSurelyAnEye(cropEyes(image, {}).front())) subjects.clear();
  return subjects;
}

}  // namespace sparseye

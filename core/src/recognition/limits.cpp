#include "sparseye/recognition/limits.hpp"

#include "sparseye/error.hpp"

namespace sparseye {

void checkGallerySize(std::size_t images) {
  if (images <= kMaxGalleryImages) return;
  throw Error(ErrorCode::TooLarge, "the gallery would hold " + std::to_string(images) + " images, but the limit is " +
                                       std::to_string(kMaxGalleryImages));
}

}  // namespace sparseye

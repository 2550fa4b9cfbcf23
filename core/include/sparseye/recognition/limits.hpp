#pragma once

#include <cstddef>
#include <cstdint>

namespace sparseye {

/// Enrolment stops here. A face makes two images, one for each eye. A file that holds more still opens.
constexpr std::size_t kMaxGalleryImages = 100'000;
constexpr std::uint64_t kMaxGalleryFileBytes = std::uint64_t{8} << 30U;

/// Throws if a gallery may not grow to this many images.
void checkGallerySize(std::size_t images);

}  // namespace sparseye

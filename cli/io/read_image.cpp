#include "io/sources.hpp"
#include "io/tiff.hpp"

namespace sparseye::cli {

Image readImage(const Path& path) {
  const Bytes file = readFile(path, kMaxImageFileBytes >> 20U);
  return isTiff(file) ? readTiff(path) : decodeImage(file);
}

}  // namespace sparseye::cli

#include "io/sources.hpp"

namespace sparseye::cli {
namespace {

std::vector<ImageFile> imagesIn(const Path& source) {
  std::error_code reportedOnReading;
  if (std::filesystem::is_directory(source, reportedOnReading)) return imagesInFolder(source);
  const std::string extension = lowerCase(source.extension().string());
  if (extension == ".csv" || extension == ".tsv" || extension == ".txt") return imagesInList(source);
  if (extension == ".xlsx" || extension == ".xls" || extension == ".ods") {
    throw Error(ErrorCode::InvalidArgument, "a workbook cannot be read; save the list as CSV");
  }
  return {{.path = source}};
}

}  // namespace

std::vector<ImageFile> findImages(const std::vector<std::string>& sources) {
  std::vector<ImageFile> images;
  for (const std::string& source : sources) {
    about(source, [&] {
      const std::vector<ImageFile> found = imagesIn(source);
      if (found.empty()) throw Error(ErrorCode::NotFound, "there are no images in it");
      images.insert(images.end(), found.begin(), found.end());
    });
  }
  return images;
}

}  // namespace sparseye::cli

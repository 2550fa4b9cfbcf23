#pragma once

#include "io/files.hpp"
#include "io/text.hpp"

namespace sparseye::cli {

struct ImageFile {
  Path path;
  std::string label;  ///< Empty when the source gives none.
};

/// Its errors give the cause alone.
Image readImage(const Path& path);

/// Turning an image away is the recogniser's answer, and is measured. Any other refusal is a fault in the input.
inline bool wasRead(ErrorCode refusal) {
  return refusal == ErrorCode::UnusableImage || refusal == ErrorCode::DuplicatePhoto;
}

/// The images of each source in turn. A source is an image, a folder, or a list (.csv, .tsv or .txt).
std::vector<ImageFile> findImages(const std::vector<std::string>& sources);

/// Every image below the folder, sorted by path, and labelled by the subfolder that it is in.
std::vector<ImageFile> imagesInFolder(const Path& folder);

/// The rows of a table with a `path` column, relative to the list, and perhaps a `label` column.
std::vector<ImageFile> imagesInList(const Path& list);

}  // namespace sparseye::cli

#include <iostream>
#include <set>

#include "io/sources.hpp"

namespace sparseye::cli {
namespace {

namespace fs = std::filesystem;

/// What operating systems and archivers leave in folders.
bool isLitter(const Path& path) {
  static const std::set<std::string> names{"thumbs.db",    "desktop.ini", "__macosx",    "@eadir",
                                           "$recycle.bin", "icon\r",      "ehthumbs.db", "system volume information",
                                           "lost+found"};
  const std::string name = lowerCase(path.filename().string());
  return name.starts_with('.') || names.contains(name);
}

/// Formats that cannot be decoded count too, so that each such photo is reported as a failure.
bool isNamedAsImage(const Path& path) {
  static const std::set<std::string> extensions{".avif", ".bmp",  ".gif", ".heic", ".heif", ".jfif",
                                                ".jpe",  ".jpeg", ".jpg", ".jxl",  ".pgm",  ".png",
                                                ".pnm",  ".ppm",  ".tif", ".tiff", ".webp"};
  return extensions.contains(lowerCase(path.extension().string()));
}

struct Walk {
  std::vector<ImageFile> images;
  std::vector<Path> skipped;
  std::set<Path> ancestors;  ///< A link to one of these would never end.

  void visit(const Path& folder, const std::string& label) {
    const auto [self, unseen] = ancestors.insert(fs::canonical(folder));
    if (!unseen) return;
    for (const Path& path : std::set<Path>(fs::directory_iterator(folder), {})) {
      if (isLitter(path)) continue;
      std::error_code reportedOnReading;
      if (fs::is_directory(path, reportedOnReading)) {
        visit(path, label.empty() ? path.filename().string() : label);
      } else if (isNamedAsImage(path)) {
        images.push_back({path, label});
      } else {
        skipped.push_back(path);
      }
    }
    ancestors.erase(self);
  }
};

}  // namespace

std::vector<ImageFile> imagesInFolder(const Path& folder) {
  Walk walk;
  walk.visit(folder, "");
  if (!walk.skipped.empty()) {
    std::cerr << "Skipped " << printable(walk.skipped.front().string());
    if (walk.skipped.size() > 1) std::cerr << " and " << walk.skipped.size() - 1 << " more";
    std::cerr << ": not named as an image\n";
  }
  return std::move(walk.images);
}

}  // namespace sparseye::cli

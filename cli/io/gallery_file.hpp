#pragma once

#include <cstdio>

#include "io/files.hpp"
#include "sparseye/recognition/gallery.hpp"

namespace sparseye::cli {

/// Needs no lock, because a gallery file is only ever replaced whole.
Gallery readGallery(const Path& path);

/// The sole right to change a gallery file: take it before reading the gallery. Other commands wait their turn.
///
/// The lock is on the hidden draft that `commit` renames over the gallery. So a kill at any moment leaves the old
/// gallery or the new one, and the next update erases whatever draft it left.
class GalleryUpdate {
 public:
  explicit GalleryUpdate(const Path& path);
  ~GalleryUpdate();
  GalleryUpdate(const GalleryUpdate&) = delete;
  GalleryUpdate& operator=(const GalleryUpdate&) = delete;

  /// Replaces the file by one that only its owner can read, and gives up the lock.
  void commit(const Gallery& gallery);

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };
  using File = std::unique_ptr<std::FILE, Close>;

  [[nodiscard]] File lockDraft() const;

  Path path_;
  Path draftPath_;
  File draft_;
};

}  // namespace sparseye::cli

#include "io/gallery_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <iostream>

namespace sparseye::cli {
namespace {

namespace fs = std::filesystem;

constexpr mode_t kOwnerOnly = S_IRUSR | S_IWUSR;

void checkWrite(bool succeeded) { checkSystemCall(succeeded, "cannot write the gallery"); }

/// Makes a rename last through a power cut, on the file systems that can.
void syncFolder(const Path& folder) {
  const int descriptor = open(folder.c_str(), O_RDONLY);
  if (descriptor < 0) return;
  fsync(descriptor);
  close(descriptor);
}

}  // namespace

Gallery readGallery(const Path& path) {
  return about(path, [&] { return Gallery::load(readFile(path, std::uintmax_t{8} << 30U)); });
}

GalleryUpdate::GalleryUpdate(const Path& path)
    : path_(fs::weakly_canonical(fs::absolute(path))),
      draftPath_(path_.parent_path() / Path(".").concat(path_.filename().string()).concat(".sparseye-draft")),
      draft_(about(path, [this] { return lockDraft(); })) {}

GalleryUpdate::~GalleryUpdate() {
  if (draft_) unlink(draftPath_.c_str());
}

GalleryUpdate::File GalleryUpdate::lockDraft() const {
  checkWrite(access(path_.c_str(), W_OK) == 0 || errno == ENOENT);
  while (true) {
    const int descriptor = open(draftPath_.c_str(), O_WRONLY | O_CREAT | O_NOFOLLOW, kOwnerOnly);
    checkWrite(descriptor >= 0);
    File draft(fdopen(descriptor, "wb"));
    checkWrite(draft != nullptr);
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0) {
      checkWrite(errno == EWOULDBLOCK);
      std::cerr << "Waiting for another command to finish with " << path_.string() << '\n';
      checkWrite(flock(descriptor, LOCK_EX) == 0);
    }

    // Whoever held the lock may have renamed or removed this file since it was opened.
    struct stat locked{};
    struct stat named{};
    checkWrite(fstat(descriptor, &locked) == 0);
    if (lstat(draftPath_.c_str(), &named) == 0 && named.st_ino == locked.st_ino) return draft;
  }
}

void GalleryUpdate::commit(const Gallery& gallery) {
  about(path_, [&] {
    const Bytes bytes = gallery.save();
    const int descriptor = fileno(draft_.get());
    checkWrite(ftruncate(descriptor, 0) == 0);
    checkWrite(std::fwrite(bytes.data(), 1, bytes.size(), draft_.get()) == bytes.size());
    checkWrite(std::fflush(draft_.get()) == 0 && fsync(descriptor) == 0);
    checkWrite(std::rename(draftPath_.c_str(), path_.c_str()) == 0);
  });
  draft_.reset();
  syncFolder(path_.parent_path());
}

}  // namespace sparseye::cli

#include "io/gallery_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <iostream>
#include <tuple>

#include "sparseye/recognition/limits.hpp"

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

/// Follows even a link to a gallery that is yet to be made.
Path behindLinks(const Path& path, int linksLeft = 40) {
  Path resolved = fs::weakly_canonical(fs::absolute(path));
  if (linksLeft == 0 || !fs::is_symlink(resolved)) return resolved;
  return behindLinks(resolved.parent_path() / fs::read_symlink(resolved), linksLeft - 1);
}

}  // namespace

Gallery readGallery(const Path& path) {
  return about(path, [&] { return Gallery::load(readFile(path, kMaxGalleryFileBytes)); });
}

GalleryUpdate::GalleryUpdate(const Path& path)
    : path_(behindLinks(path)),
      draftPath_(path_.parent_path() / Path(".").concat(path_.filename().string()).concat(".sparseye-draft")),
      draft_(about(path, [this] { return lockDraft(); })) {}

GalleryUpdate::~GalleryUpdate() {
  if (draft_) unlink(draftPath_.c_str());
}

GalleryUpdate::File GalleryUpdate::lockDraft() const {
  checkWrite(access(path_.c_str(), W_OK) == 0 || errno == ENOENT);
  while (true) {
    // Only a draft made here is written to: one found lying about may be another user's, or readable by all.
    int descriptor = open(draftPath_.c_str(), O_WRONLY | O_CREAT | O_EXCL, kOwnerOnly);
    const bool isNew = descriptor >= 0;
    if (!isNew) {
      checkWrite(errno == EEXIST);
      descriptor = open(draftPath_.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK);
      if (descriptor < 0 && errno == ENOENT) continue;
      checkSystemCall(descriptor >= 0, "cannot take over " + draftPath_.string());
    }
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
    if (lstat(draftPath_.c_str(), &named) != 0 || named.st_ino != locked.st_ino) continue;
    if (isNew) return draft;
    checkWrite(unlink(draftPath_.c_str()) == 0);
  }
}

void GalleryUpdate::commit(const Gallery& gallery) {
  about(path_, [&] {
    const Bytes bytes = gallery.save();
    const int descriptor = fileno(draft_.get());
    // A change made with sudo must not lock the owner out.
    if (struct stat old{}; geteuid() == 0 && stat(path_.c_str(), &old) == 0)
      std::ignore = fchown(descriptor, old.st_uid, old.st_gid);
    checkWrite(std::fwrite(bytes.data(), 1, bytes.size(), draft_.get()) == bytes.size());
    checkWrite(std::fflush(draft_.get()) == 0 && fsync(descriptor) == 0);
    checkWrite(std::rename(draftPath_.c_str(), path_.c_str()) == 0);
  });
  draft_.reset();
  syncFolder(path_.parent_path());
}

}  // namespace sparseye::cli

#include <ostream>

#include "commands/commands.hpp"
#include "console.hpp"
#include "io/gallery_file.hpp"

namespace sparseye::cli {

Status run(const RemoveArguments& arguments) {
  GalleryUpdate update(arguments.gallery);
  Gallery gallery = readGallery(arguments.gallery);
  const std::size_t removed = gallery.remove(arguments.label);
  update.commit(gallery);
  out() << "Removed " << arguments.label << " (" << counted(removed, "image") << ").\n";
  return Status::Success;
}

}  // namespace sparseye::cli

#include <ostream>

#include "commands/commands.hpp"
#include "console.hpp"
#include "io/gallery_file.hpp"

namespace sparseye::cli {

bool run(const RemoveArguments& arguments) {
  GalleryUpdate update(arguments.gallery);
  Gallery gallery = readGallery(arguments.gallery);
  const std::size_t removed = gallery.remove(arguments.label);
  update.commit(gallery);
  out() << "Removed " << arguments.label << " (" << counted(removed, "image") << ").\n";
  return true;
}

}  // namespace sparseye::cli

#include <ostream>

#include "commands/commands.hpp"
#include "console.hpp"
#include "io/gallery_file.hpp"

namespace sparseye::cli {

Status run(const RenameArguments& arguments) {
  GalleryUpdate update(arguments.gallery);
  Gallery gallery = readGallery(arguments.gallery);
  gallery.rename(arguments.label, arguments.newLabel);
  update.commit(gallery);
  out() << "Renamed " << arguments.label << " to " << arguments.newLabel << ".\n";
  return Status::Success;
}

}  // namespace sparseye::cli

#include <iomanip>
#include <ostream>

#include "commands/commands.hpp"
#include "console.hpp"
#include "io/gallery_file.hpp"
#include "probes.hpp"
#include "sparseye/evaluation/json.hpp"

namespace sparseye::cli {

Status run(const VerifyArguments& arguments) {
  const CoderOptions method = methodFromJson(arguments.method);
  validate(method);
  const Gallery gallery = readGallery(arguments.gallery);
  const Probes probes = describeAll(gallery, findImages(arguments.sources), arguments.threads);
  Json object{{"label", arguments.label}, {"paths", probes.paths}};

  // One exit status cannot say both that an image failed and what the rest decided.
  if (!probes.errors.empty()) {
    object.update({{"accepted", false}, {"error", "not every image could be used"}, {"errors", probes.errors}});
    if (arguments.json) printJson(object);
    return Status::Failure;
  }

  const Verification result = gallery.verify(arguments.label, probes.usable, method);
  if (arguments.json) {
    object.update(toJson(result));
    printJson(object);
  } else {
    out() << (result.accepted ? "Accepted as " : "Not accepted as ") << arguments.label << ": score " << std::fixed
          << std::setprecision(3) << result.score << ", threshold " << result.threshold << '.'
          << (result.accepted ? "" : " ") << printable(result.reason) << '\n';
  }
  return result.accepted ? Status::Success : Status::NotAccepted;
}

}  // namespace sparseye::cli

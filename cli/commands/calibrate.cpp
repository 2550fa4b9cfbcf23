#include <set>

#include "calibration_text.hpp"
#include "commands/commands.hpp"
#include "io/gallery_file.hpp"
#include "parallel.hpp"
#include "probes.hpp"

namespace sparseye::cli {
namespace {

/// An enrolled person among the strangers would raise the threshold until nobody is recognised.
std::vector<ImageFile> findStrangers(const Gallery& gallery, const std::vector<std::string>& sources) {
  std::vector<ImageFile> images = findImages(sources);
  std::set<std::string> people;
  for (const Record& record : gallery.records()) people.insert(record.label);
  for (const auto& [path, label] : images) {
    if (!people.contains(asKept(label))) continue;
    throw std::runtime_error(path.string() + ": it is given as a stranger, but \"" + label + "\" is enrolled");
  }
  return images;
}

}  // namespace

Status run(const CalibrateArguments& arguments) {
  GalleryUpdate update(arguments.gallery);
  Gallery gallery = readGallery(arguments.gallery);
  Probes strangers;
  if (arguments.reset) {
    gallery.forgetCalibration();
  } else {
    strangers = describeAll(gallery, findStrangers(gallery, arguments.strangers), arguments.threads);
    gallery.calibrate(strangers.usable, calibrateOptionsFromJson(arguments.options), onThreads(arguments.threads));
  }
  update.commit(gallery);

  if (arguments.json) {
    printJson(calibrationJson(gallery));
  } else if (gallery.calibration()) {
    printCalibration(*gallery.calibration());
  } else {
    out() << arguments.gallery << " uses its preset's own thresholds.\n";
  }
  return successIf(strangers.errors.empty());
}

}  // namespace sparseye::cli

#include <iomanip>
#include <map>
#include <ostream>

#include "calibration_text.hpp"
#include "commands/commands.hpp"
#include "console.hpp"
#include "io/gallery_file.hpp"

namespace sparseye::cli {

Status run(const ListArguments& arguments) {
  const Gallery gallery = readGallery(arguments.gallery);
  if (arguments.json) {
    Json records = Json::array();
    for (const Record& record : gallery.records()) records.push_back(toJson(record));
    printJson({{"preset", toJson(gallery.preset())}, {"calibration", calibrationJson(gallery)}, {"records", records}});
    return Status::Success;
  }

  std::map<std::string, std::size_t> imageCounts;
  for (const Record& record : gallery.records()) ++imageCounts[record.label];
  out() << counted(imageCounts.size(), "person", "people") << ", " << counted(gallery.records().size(), "image")
        << ", preset " << name(gallery.preset()) << '\n';
  if (gallery.calibration()) printCalibration(*gallery.calibration());
  for (const auto& [label, count] : imageCounts) out() << std::setw(6) << count << "  " << printable(label) << '\n';
  return Status::Success;
}

}  // namespace sparseye::cli

#include <iomanip>
#include <map>
#include <ostream>

#include "commands/commands.hpp"
#include "console.hpp"
#include "io/gallery_file.hpp"

namespace sparseye::cli {

bool run(const ListArguments& arguments) {
  const Gallery gallery = readGallery(arguments.gallery);
  if (arguments.json) {
    Json records = Json::array();
    for (const Record& record : gallery.records()) records.push_back(toJson(record));
    printJson({{"preset", toJson(gallery.preset())}, {"records", records}});
    return true;
  }

  std::map<std::string, std::size_t> imageCounts;
  for (const Record& record : gallery.records()) ++imageCounts[record.label];
  out() << counted(imageCounts.size(), "person", "people") << ", " << counted(gallery.records().size(), "image")
        << ", preset " << name(gallery.preset()) << '\n';
  for (const auto& [label, count] : imageCounts) out() << std::setw(6) << count << "  " << label << '\n';
  return true;
}

}  // namespace sparseye::cli

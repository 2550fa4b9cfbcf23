#include "io/data_sets.hpp"

#include <algorithm>
#include <regex>

#include "io/sources.hpp"

namespace sparseye {

/// Written by cmake/embed_samples.cmake: each file's path below samples/, and its bytes.
std::vector<std::pair<std::string_view, std::string_view>> sampleFiles();

namespace cli {
namespace {

struct Layout {
  std::string name;
  std::string pattern;  // For the end of a path in lower case. Its first group is the person.
  std::vector<std::string> experiments;
};

std::vector<Layout> layouts() {
  const std::string anyImage = R"(\.\w+)";
  const std::string oneEyeFirstVisit = R"((c\d*[13579])_s1_i\d+)";  // A person's eyes are two classes in a row.
  const std::string nearFrontal = "(?:05|07|09|27|29)";
  return {
      {"UBIRIS.v2", oneEyeFirstVisit + R"(\.tiff?)", {"ren-table-2"}},
      {"UBIPr", oneEyeFirstVisit + R"(\.(?:jpe?g|bmp|png))", {"ren-table-2"}},
      {"UBIPr", R"(left/(p\d+)/s1-\d+)" + anyImage, {"ren-table-2"}},
      {"PIE",
       R"((04\d{3})/(?:(?:illum|lights)/)" + nearFrontal + R"(_\d\d|expression/[nsb]_[nw]_)" + nearFrontal + ")" +
           anyImage,
       {"tssr-table-1"}},
      {"AR", R"(([mw]-\d{3})-(?:0?[1-7]|1[4-9]|20))" + anyImage, {"tssr-table-2"}},  // Without glasses or scarf.
      {"PolyU", R"(polyu_(\d+)_[fs]_\d+)" + anyImage, {"tssr-table-3"}},
      {"Yale B",
       R"((yaleb\d\d)_p00a[-+]\d{3}e[-+]\d\d)" + anyImage,
       {"tssr-table-1", "tssr-table-2", "tssr-table-3", "tssr-table-4"}},
      {"ORL", R"((s\d\d?)/\d\d?\.pgm)", {"tssr-table-1", "tssr-table-2", "tssr-table-3"}},
  };
}

EvaluationImage imageAt(const Path& path, const std::string& label) {
  return {path.string(), label, Role::Split, [path] { return readImage(path); }};
}

DataSet readAs(const Layout& layout, std::span<const ImageFile> files) {
  const std::regex pattern("/" + layout.pattern + "$");
  DataSet set{{layout.name}, layout.experiments};
  for (const ImageFile& file : files) {
    const std::string path = lowerCase(std::filesystem::absolute(file.path).lexically_normal().generic_string());
    if (std::smatch match; std::regex_search(path, match, pattern)) {
      set.images.images.push_back(imageAt(file.path, match[1]));
    }
  }
  // C9 comes before C11.
  std::ranges::stable_sort(set.images.images, {},
                           [](const auto& image) { return std::pair(image.label.size(), image.label); });
  return set;
}

}  // namespace

DataSet shippedSamples() {
  DataSet set{{"The Face Research Lab London Set (DeBruine and Jones, 2017; CC BY 4.0; cropped)"}, experimentNames()};
  for (const auto& [name, bytes] : sampleFiles()) {
    const auto read = [file = Bytes(bytes.begin(), bytes.end())] { return decodeImage(file); };
    set.images.images.push_back({std::string(name), Path(name).parent_path().filename().string(), Role::Split, read});
  }
  return set;
}

DataSet findDataSet(const Path& source) {
  const std::vector<ImageFile> files = findImages({source.string()});
  DataSet best;
  for (const Layout& layout : layouts()) {
    DataSet set = readAs(layout, files);
    if (set.images.images.size() > best.images.images.size()) best = std::move(set);
  }
  if (!best.experiments.empty()) return best;

  best.images.name = source.string();
  for (const ImageFile& file : files) best.images.images.push_back(imageAt(file.path, file.label));
  return best;
}

}  // namespace cli
}  // namespace sparseye

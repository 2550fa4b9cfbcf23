// identify PEOPLE PHOTO: enrols a folder that has one subfolder for each person, and says who is in the photo.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <sparseye/sparseye.hpp>

namespace {

sparseye::Image readImage(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  return sparseye::decodeImage(sparseye::Bytes(std::istreambuf_iterator<char>(file), {}));
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw std::invalid_argument("usage: identify PEOPLE PHOTO");

  sparseye::Gallery gallery;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(argv[1])) {
    if (entry.is_regular_file()) gallery.enroll(entry.path().parent_path().filename().string(), readImage(entry));
  }
  std::cout << gallery.identify(readImage(argv[2])).label.value_or("unknown") << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

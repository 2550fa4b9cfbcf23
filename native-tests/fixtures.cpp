#include "fixtures.hpp"

#include <algorithm>
#include <fstream>
#include <random>

#include "sparseye/channels/colour.hpp"
#include "sparseye/image/resample.hpp"

namespace sparseye::testing {

namespace fs = std::filesystem;

Bytes readFile(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

fs::path dataPath(const std::string& relative) {
  const char* folder = std::getenv("SPARSEYE_DATA");  // NOLINT(concurrency-mt-unsafe)
  return folder == nullptr ? fs::path() : fs::path(folder) / relative;
}

std::vector<LabelledImage> samples(const std::string& folder, const std::string& prefix) {
  std::vector<fs::path> paths;
  for (const auto& entry : fs::recursive_directory_iterator(fs::path(SPARSEYE_ROOT) / "samples" / folder)) {
    if (entry.is_regular_file() && entry.path().filename().string().starts_with(prefix)) paths.push_back(entry);
  }
  std::ranges::sort(paths);
  std::vector<LabelledImage> images;
  images.reserve(paths.size());
  for (const fs::path& path : paths) images.push_back({path.parent_path().filename(), decodeImage(readFile(path))});
  return images;
}

Gallery galleryOf(const std::vector<LabelledImage>& images, const Preset& preset) {
  Gallery gallery(preset);
  for (const auto& [label, image] : images) gallery.enroll(label, image);
  return gallery;
}

Image flatImage(Size size, std::uint8_t level) { return {size, Bytes(3 * size.area(), level)}; }

Image toGrayImage(const Image& image) { return imageFromPlane(toGray(image)); }

Matrix gaussianMatrix(Index rows, Index columns, unsigned seed) {
  std::mt19937 random(seed);
  std::normal_distribution<double> normal;
  return Matrix::NullaryExpr(rows, columns, [&] { return normal(random); });
}

Matrix unitGaussianMatrix(Index rows, Index columns, unsigned seed) {
  return gaussianMatrix(rows, columns, seed).colwise().normalized();
}

Vector spikes(Index size, Index count, unsigned seed) {
  std::mt19937 random(seed);
  Vector x = Vector::Zero(size);
  for (Index i = 0; i < count; ++i) x[i] = i % 2 == 0 ? 1 : -1;
  std::shuffle(x.begin(), x.end(), random);
  return x;
}

Matrix eyeVectors(const std::string& folder) {
  const std::vector<LabelledImage> images = samples(folder, "");
  Matrix vectors(90, std::ssize(images));
  for (Index i = 0; i < vectors.cols(); ++i) {
    const Vector pixels = toGray(resample(images[i].image, {10, 9})).reshaped().cast<double>();
    vectors.col(i) = (pixels.array() - pixels.mean()).matrix().normalized();
  }
  return vectors;
}

::testing::AssertionResult failsWith(ErrorCode code, std::string_view text, const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    if (error.code() == code && std::string_view(error.what()).find(text) != std::string_view::npos) {
      return ::testing::AssertionSuccess();
    }
    return ::testing::AssertionFailure() << "threw " << name(error.code()) << ": " << error.what();
  }
  return ::testing::AssertionFailure() << "did not throw";
}

}  // namespace sparseye::testing

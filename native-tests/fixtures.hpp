#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <functional>

#include "sparseye/sparseye.hpp"

namespace sparseye::testing {

Bytes readFile(const std::filesystem::path& path);

/// A path under the folder that SPARSEYE_DATA names, or an empty path without it.
std::filesystem::path dataPath(const std::string& relative);

struct LabelledImage {
  std::string label;
  Image image;
};

/// The images in samples/FOLDER whose names start with `prefix`, in order of their paths.
std::vector<LabelledImage> samples(const std::string& folder, const std::string& prefix = "left");

Gallery galleryOf(const std::vector<LabelledImage>& images, const Preset& preset = {});

Image flatImage(Size size, std::uint8_t level);
Image toGrayImage(const Image& image);
Matrix gaussianMatrix(Index rows, Index columns, unsigned seed);
Matrix unitGaussianMatrix(Index rows, Index columns, unsigned seed);
Vector spikes(Index size, Index count, unsigned seed);
/// The samples of a folder as centred unit vectors of 10×9 grey pixels.
Matrix eyeVectors(const std::string& folder);

/// Holds when `action` throws an Error with this code, whose message contains `text`.
::testing::AssertionResult failsWith(ErrorCode code, std::string_view text, const std::function<void()>& action);

}  // namespace sparseye::testing

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define EXPECT_ERROR(code, text, ...) \
  EXPECT_TRUE(::sparseye::testing::failsWith(ErrorCode::code, text, [&] { static_cast<void>(__VA_ARGS__); }))

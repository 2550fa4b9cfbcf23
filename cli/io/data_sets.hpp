#pragma once

#include "io/files.hpp"
#include "sparseye/reproduce/reproduce.hpp"

namespace sparseye::cli {

struct DataSet {
  ImageSet images;
  std::vector<std::string> experiments;  ///< Those that suit it. None when it is no set of the papers.
};

/// The left eyes of samples/, which are compiled into the command.
DataSet shippedSamples();

/// Tells a published set by its file names, and keeps the images that its protocol uses. Any other folder or list is
/// taken whole, with the labels that it gives.
DataSet findDataSet(const Path& source);

}  // namespace sparseye::cli

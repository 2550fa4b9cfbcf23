#pragma once

#include <chrono>
#include <iosfwd>
#include <nlohmann/json_fwd.hpp>
#include <string>

#include "io/text.hpp"
#include "sparseye/wording.hpp"

namespace sparseye::cli {

/// Standard output, with any progress line cleared away first.
std::ostream& out();

/// One object on one line. Bytes that are not UTF-8, as a path may hold, become U+FFFD.
void printJson(const nlohmann::ordered_json& json);

/// One line on standard error.
void printProblem(const std::string& message);

/// Shows "Verb 12 of 150" on standard error, if that is a terminal and the run is long.
class ProgressLine {
 public:
  ProgressLine(std::string verb, std::size_t total);
  ~ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;

  void advance();

 private:
  std::string verb_;
  std::size_t total_;
  std::size_t done_ = 0;
  std::chrono::steady_clock::time_point nextDraw_;
};

}  // namespace sparseye::cli

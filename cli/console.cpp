#include "console.hpp"

#include <unistd.h>

#include <iostream>
#include <nlohmann/json.hpp>
#include <utility>

namespace sparseye::cli {
namespace {

using Clock = std::chrono::steady_clock;
constexpr std::chrono::milliseconds kQuietStart{500};
constexpr std::chrono::milliseconds kRedrawInterval{100};
constexpr std::string_view kClearLine = "\r\033[K";

bool progressShowing = false;

void clearProgress() {
  if (std::exchange(progressShowing, false)) std::cerr << kClearLine;
}

}  // namespace

std::ostream& out() {
  if (progressShowing && isatty(STDOUT_FILENO) != 0) clearProgress();
  return std::cout;
}

void printJson(const nlohmann::ordered_json& json) {
  out() << json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) << '\n' << std::flush;
}

void printProblem(const std::string& message) {
  clearProgress();
  std::cerr << "sparseye: " << printable(message) << '\n';
}

ProgressLine::ProgressLine(std::string verb, std::size_t total)
    : verb_(std::move(verb)),
      total_(total),
      nextDraw_(isatty(STDERR_FILENO) != 0 ? Clock::now() + kQuietStart : Clock::time_point::max()) {}

ProgressLine::~ProgressLine() { clearProgress(); }

void ProgressLine::advance() {
  ++done_;
  if (Clock::now() < nextDraw_) return;
  nextDraw_ = Clock::now() + kRedrawInterval;
  std::cerr << kClearLine << verb_ << ' ' << done_ << " of " << total_;
  progressShowing = true;
}

}  // namespace sparseye::cli

#pragma once

#include "sparseye/json.hpp"

/// Each command takes its arguments and returns its exit status. It throws when it cannot go on.
/// A Json member holds only the options that the user gave, spelled as in sparseye/json.hpp, so defaults stay in the
/// core.
namespace sparseye::cli {

enum class Status : std::uint8_t { Success = 0, Failure = 1, UsageError = 2, NotAccepted = 3 };

inline Status successIf(bool holds) { return holds ? Status::Success : Status::Failure; }

struct EnrollArguments {
  std::string gallery;
  std::vector<std::string> sources;
  std::optional<std::string> label;
  std::optional<std::size_t> face;  ///< From 1, largest first.
  Json preset = Json::object();
  std::size_t threads = 1;
};
Status run(const EnrollArguments& arguments);

struct IdentifyArguments {
  std::string gallery;
  std::vector<std::string> sources;
  Json preset = Json::object();
  Json options = Json::object();
  bool together = false;
  bool json = false;
  std::size_t threads = 1;
};
Status run(const IdentifyArguments& arguments);

struct VerifyArguments {
  std::string gallery;
  std::string label;
  std::vector<std::string> sources;
  Json method = Json::object();
  bool json = false;
  std::size_t threads = 1;
};
Status run(const VerifyArguments& arguments);

struct CalibrateArguments {
  std::string gallery;
  std::vector<std::string> strangers;
  Json options = Json::object();
  bool reset = false;
  bool json = false;
  std::size_t threads = 1;
};
Status run(const CalibrateArguments& arguments);

struct EvaluateArguments {
  std::vector<std::string> toSplit;
  std::vector<std::string> gallery;
  std::vector<std::string> probes;
  std::vector<std::string> strangers;
  Json preset = Json::object();
  Json options = Json::object();
  std::optional<std::string> report;
  bool json = false;
  std::size_t threads = 1;
};
Status run(const EvaluateArguments& arguments);

struct ListArguments {
  std::string gallery;
  bool json = false;
};
Status run(const ListArguments& arguments);

struct RenameArguments {
  std::string gallery;
  std::string label;
  std::string newLabel;
};
Status run(const RenameArguments& arguments);

struct RemoveArguments {
  std::string gallery;
  std::string label;
};
Status run(const RemoveArguments& arguments);

struct DecomposeArguments {
  std::string image;
  std::string folder;
  Json options = Json::object();
  bool npy = false;
};
Status run(const DecomposeArguments& arguments);

struct SolveArguments {
  std::string dictionary;
  std::string signals;
  std::string codes;
  Json options = Json::object();
  bool json = false;
  std::size_t threads = 1;
};
Status run(const SolveArguments& arguments);

struct AnalyseArguments {
  std::string what;
  std::string dictionary;
  std::optional<std::string> signal;
  std::optional<std::string> truth;
  Json options = Json::object();
};
Status run(const AnalyseArguments& arguments);

}  // namespace sparseye::cli

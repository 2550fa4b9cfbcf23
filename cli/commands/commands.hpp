#pragma once

#include "sparseye/json.hpp"

/// Each command takes its arguments and returns whether every input succeeded. It throws when it cannot go on.
/// A Json member holds only the options that the user gave, spelled as in sparseye/json.hpp, so defaults stay in the
/// core.
namespace sparseye::cli {

struct EnrollArguments {
  std::string gallery;
  std::vector<std::string> sources;
  std::optional<std::string> label;
  Json preset = Json::object();
  std::size_t threads = 1;
};
bool run(const EnrollArguments& arguments);

struct IdentifyArguments {
  std::string gallery;
  std::vector<std::string> sources;
  Json preset = Json::object();
  Json options = Json::object();
  bool json = false;
  std::size_t threads = 1;
};
bool run(const IdentifyArguments& arguments);

struct ListArguments {
  std::string gallery;
  bool json = false;
};
bool run(const ListArguments& arguments);

struct RenameArguments {
  std::string gallery;
  std::string label;
  std::string newLabel;
};
bool run(const RenameArguments& arguments);

struct RemoveArguments {
  std::string gallery;
  std::string label;
};
bool run(const RemoveArguments& arguments);

struct DecomposeArguments {
  std::string image;
  std::string folder;
  Json options = Json::object();
  bool npy = false;
};
bool run(const DecomposeArguments& arguments);

struct SolveArguments {
  std::string dictionary;
  std::string signals;
  std::string codes;
  Json options = Json::object();
  bool json = false;
  std::size_t threads = 1;
};
bool run(const SolveArguments& arguments);

}  // namespace sparseye::cli

#include "recognition/label.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "sparseye/error.hpp"
#include "sparseye/recognition/gallery.hpp"

namespace sparseye {

std::string cleanLabel(std::string_view typed) {
  // Text pasted from a page or a spreadsheet has no-break spaces, which would make a second person of the same name.
  constexpr std::string_view kNoBreakSpace = "\xc2\xa0";
  std::string spaced(typed);
  for (std::size_t at = 0; (at = spaced.find(kNoBreakSpace, at)) != std::string::npos;) {
    spaced.erase(at, 1)[at] = ' ';
  }
  std::string_view label = spaced;
  constexpr std::string_view kSpace = " \t\r\n";
  label.remove_prefix(std::min(label.find_first_not_of(kSpace), label.size()));
  label = label.substr(0, label.find_last_not_of(kSpace) + 1);

  if (label.empty()) throw Error(ErrorCode::InvalidArgument, "the label is empty");
  if (std::ranges::any_of(label, [](unsigned char byte) { return byte < 0x20 || byte == 0x7f; })) {
    throw Error(ErrorCode::InvalidArgument, "the label holds a line break or another control character");
  }
  try {
    static_cast<void>(nlohmann::ordered_json(label).dump());
  } catch (const nlohmann::json::type_error&) {
    throw Error(ErrorCode::InvalidArgument, "the label is not UTF-8 text");
  }

  // Composing shortens a label by two thirds at most, and lengthens a few, which older galleries may hold.
  if (label.size() <= 3 * Gallery::kMaxLabelBytes) {
    if (std::string composed = composeAccents(std::string(label)); composed.size() <= Gallery::kMaxLabelBytes)
      return composed;
  }
  if (label.size() <= Gallery::kMaxLabelBytes) return std::string(label);
  throw Error(ErrorCode::TooLarge, "the label has " + std::to_string(label.size()) + " bytes, but the limit is " +
                                       std::to_string(Gallery::kMaxLabelBytes));
}

Error nobodyCalled(std::string_view label) {
  return {ErrorCode::NotFound, "nobody in the gallery is labelled \"" + std::string(label) + "\""};
}

}  // namespace sparseye

#include <utf8proc.h>

#include <algorithm>
#include <memory>

#include "io/csv.hpp"
#include "io/sources.hpp"

namespace sparseye::cli {
namespace {

constexpr std::uintmax_t kMaxListBytes = 256U << 20U;
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

[[noreturn]] void refuse(int line, const std::string& problem) {
  throw Error(ErrorCode::InvalidArgument, "line " + std::to_string(line) + " " + problem);
}

std::optional<std::size_t> findColumn(const CsvRow& header, const std::string& name) {
  std::optional<std::size_t> found;
  for (std::size_t column = 0; column < header.cells.size(); ++column) {
    if (lowerCase(header.cells[column]) != name) continue;
    if (found) refuse(header.line, "has two columns named " + name);
    found = column;
  }
  return found;
}

std::string cell(const CsvRow& row, std::optional<std::size_t> column) {
  return column && *column < row.cells.size() ? row.cells[*column] : "";
}

/// The rows from the header on. The delimiter is the one that sets a `path` heading apart; titles may come before it.
std::vector<CsvRow> readTable(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) {
    throw Error(ErrorCode::InvalidArgument, "this is not UTF-8 text; save the list as \"CSV UTF-8\"");
  }
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  for (const char delimiter : {',', ';', '\t', '|'}) {
    const Csv csv = parseCsv(text, delimiter);
    const auto header =
        std::ranges::find_if(csv.rows, [](const CsvRow& row) { return findColumn(row, "path").has_value(); });
    if (header == csv.rows.end()) continue;
    if (csv.badQuoteLine) refuse(*csv.badQuoteLine, "has a stray or unclosed quotation mark");
    return {header, csv.rows.end()};
  }
  throw Error(ErrorCode::InvalidArgument, "the list needs a header row with a column named path, such as: path,label");
}

/// A list may come from another system: Windows parts folders with backslashes, and macOS stores accents apart.
Path locate(const Path& folder, std::string path) {
  std::error_code reportedOnReading;
  const auto exists = [&](const Path& spelling) {
    return std::filesystem::exists(folder / spelling, reportedOnReading);
  };
  if (exists(path)) return folder / path;
  std::ranges::replace(path, '\\', '/');
  for (const auto normalise : {utf8proc_NFC, utf8proc_NFD}) {
    const std::unique_ptr<char, void (*)(void*)> spelling(
        reinterpret_cast<char*>(normalise(reinterpret_cast<const utf8proc_uint8_t*>(path.c_str()))), std::free);
    if (spelling && exists(spelling.get())) return folder / spelling.get();
  }
  return folder / path;
}

}  // namespace

std::vector<ImageFile> imagesInList(const Path& list) {
  const std::vector<CsvRow> rows = readTable(asText(readFile(list, kMaxListBytes)));
  const CsvRow& header = rows.front();
  const auto pathColumn = findColumn(header, "path");
  const auto labelColumn = findColumn(header, "label");

  std::vector<ImageFile> images;
  for (const CsvRow& row : rows) {
    if (row.cells == header.cells) continue;  // Lists joined end to end repeat it.
    if (row.cells.size() > header.cells.size()) {
      refuse(row.line, "has more cells than the header; name every column, and quote a cell that holds the delimiter");
    }
    if (cell(row, pathColumn).empty()) refuse(row.line, "has no path");
    images.push_back({locate(list.parent_path(), cell(row, pathColumn)), cell(row, labelColumn)});
  }
  return images;
}

}  // namespace sparseye::cli

#include "io/csv.hpp"

#include <csv.h>

#include <memory>
#include <utility>

namespace sparseye::cli {
namespace {

struct Reading {
  Csv csv;
  int line = 0;
  std::vector<std::string> cells;
};

void addCell(void* text, std::size_t size, void* state) {
  std::string cell(static_cast<const char*>(text), size);
  cell.erase(cell.find_last_not_of(" \t\r\n") + 1).erase(0, cell.find_first_not_of(" \t\r\n"));
  static_cast<Reading*>(state)->cells.push_back(std::move(cell));
}

void endRow(int /*terminator*/, void* state) {
  auto& [csv, line, cells] = *static_cast<Reading*>(state);
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  if (!cells.empty()) csv.rows.push_back({line, std::exchange(cells, {})});
}

}  // namespace

Csv parseCsv(std::string_view text, char delimiter) {
  csv_parser parser{};
  csv_init(&parser, CSV_STRICT | CSV_STRICT_FINI);
  const std::unique_ptr<csv_parser, void (*)(csv_parser*)> owner(&parser, csv_free);
  csv_set_delim(&parser, static_cast<unsigned char>(delimiter));

  // Line by line, because the parser does not count them.
  Reading reading;
  bool sound = true;
  while (sound && !text.empty()) {
    const std::size_t size = std::min(text.find('\n'), text.size() - 1) + 1;
    ++reading.line;
    sound = csv_parse(&parser, text.data(), size, addCell, endRow, &reading) == size;
    text.remove_prefix(size);
  }
  if (!sound || csv_fini(&parser, addCell, endRow, &reading) != 0) {
    reading.csv.badQuoteLine = reading.csv.rows.empty() ? 1 : reading.csv.rows.back().line + 1;
  }
  return std::move(reading.csv);
}

}  // namespace sparseye::cli

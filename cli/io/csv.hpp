#pragma once

#include <optional>
#include <string>
#include <vector>

namespace sparseye::cli {

struct CsvRow {
  int line = 0;                    ///< Where the row ends.
  std::vector<std::string> cells;  ///< Without the spaces around them, and without empty cells at the end.
};

struct Csv {
  std::vector<CsvRow> rows;         ///< Without blank rows.
  std::optional<int> badQuoteLine;  ///< Where reading stopped, if it did.
};

Csv parseCsv(std::string_view text, char delimiter);

}  // namespace sparseye::cli

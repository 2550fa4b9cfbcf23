#include "solvers/row.hpp"

namespace sparseye {

void subtractRows(const Row& from, std::span<const double* const> rows, const double* weights, Row& result) {
  vectorised([=, source = from.data(), target = result.data(), size = from.size()]<int Bytes> {
    using Lanes = Pack<double, Bytes>;
    constexpr Index kPacks = Bytes == 64 ? 4 : 8;
    for (Index first = 0; first < size; first += kPacks * Lanes::kLanes) {
      std::array<typename Lanes::Values, kPacks> sums;
      for (Index p = 0; p < kPacks; ++p) sums[p] = Lanes::load(source + first + p * Lanes::kLanes);
      for (std::size_t k = 0; k < rows.size(); ++k) {
        for (Index p = 0; p < kPacks; ++p) sums[p] -= weights[k] * Lanes::load(rows[k] + first + p * Lanes::kLanes);
      }
      for (Index p = 0; p < kPacks; ++p) Lanes::store(target + first + p * Lanes::kLanes, sums[p]);
    }
  });
}

}  // namespace sparseye

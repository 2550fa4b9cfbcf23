#include "fuzz/mutator.hpp"
#include "io/npy.hpp"

namespace sparseye::testing {
namespace {

Bytes npy(char version, const std::string& header, std::size_t dataBytes) {
  std::string file = std::string("\x93NUMPY") + version + '\0' + static_cast<char>(header.size());
  file.append(version == 1 ? 1 : 3, '\0').append(header).append(dataBytes, '\x3f');
  return {file.begin(), file.end()};
}

TEST(Fuzz, Npy) {
  const std::array files{npy(1, "{'descr': '<f8', 'fortran_order': False, 'shape': (2, 3), }\n", 48),
                         npy(2, "{'descr': '>f4', 'fortran_order': True, 'shape': (5,), }\n", 20)};
  fuzz(300,
       [&](Mutator& mutator) { EXPECT_TRUE(cli::parseNpy(mutator.damage(mutator.oneOf(files))).values.allFinite()); });
}

}  // namespace
}  // namespace sparseye::testing

#include "fuzz/mutator.hpp"

namespace sparseye::testing {
namespace {

int setting(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe)
  return value == nullptr ? 1 : std::stoi(value);
}

}  // namespace

Mutator::Mutator() : random_(setting("SPARSEYE_FUZZ_SEED")) {}

Bytes Mutator::damage(Bytes file, bool resize) {
  constexpr auto kEdges = std::to_array<std::uint8_t>({0, 1, 2, 8, 16, '0', '9', '-', 0x7f, 0x80, 0xfe, 0xff});
  for (std::size_t changes = 1 + below(4); changes > 0 && !file.empty(); --changes) {
    const std::size_t at = below(std::min(file.size(), oneOf(std::array<std::size_t, 3>{64, 700, file.size()})));
    const auto first = file.begin() + static_cast<std::ptrdiff_t>(at);
    const auto last = first + static_cast<std::ptrdiff_t>(std::min(1 + below(8), file.size() - at));
    const std::size_t kind = below(resize ? 12 : 9);
    if (kind < 3) {
      *first ^= 1U << below(8);
    } else if (kind < 5) {
      *first = static_cast<std::uint8_t>(below(256));
    } else if (kind < 8) {
      *first = oneOf(kEdges);
    } else if (kind == 8) {
      std::fill(first, last, oneOf(kEdges));
    } else if (kind == 9) {
      file.erase(first, last);
    } else if (kind == 10) {
      const Bytes repeat(first, last);
      file.insert(first, repeat.begin(), repeat.end());
    } else {
      file.resize(at);
    }
  }
  file.shrink_to_fit();  // So that the sanitizer sees a read just past the end.
  return file;
}

void fuzz(int rounds, const std::function<void(Mutator&)>& attempt) {
  Mutator mutator;
  rounds *= setting("SPARSEYE_FUZZ_SCALE");
  int refused = 0;
  for (int round = 0; round < rounds && !::testing::Test::HasFailure(); ++round) {
    SCOPED_TRACE("round " + std::to_string(round));
    try {
      attempt(mutator);
    } catch (const Error&) {
      ++refused;
    } catch (const std::exception& error) {
      FAIL() << error.what();
    }
  }
  EXPECT_GT(refused, 0);
  EXPECT_LT(refused, rounds);
}

}  // namespace sparseye::testing

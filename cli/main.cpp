#include <csignal>
#include <ostream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "command_line.hpp"
#include "console.hpp"

int main(int argc, char** argv) {
  using namespace sparseye::cli;
  std::signal(SIGXFSZ, SIG_IGN);  // A file-size limit then fails the write, as a full disk does, and is reported.
#ifdef __GLIBC__
  // Otherwise each image's scratch memory goes back to the system and is faulted in again, which doubles its time.
  mallopt(M_TRIM_THRESHOLD, 64 << 20);  // NOLINT(concurrency-mt-unsafe)
  mallopt(M_MMAP_THRESHOLD, 16 << 20);  // NOLINT(concurrency-mt-unsafe)
#endif
  try {
    const int status = runCommandLine(argc, argv);
    if (out().flush()) return status;
    printProblem("cannot write to standard output");
  } catch (const std::bad_alloc&) {
    printProblem("out of memory");
  } catch (const std::exception& error) {
    printProblem(error.what());
  }
  return EXIT_FAILURE;
}

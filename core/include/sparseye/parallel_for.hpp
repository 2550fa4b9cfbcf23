#pragma once

#include <cstddef>
#include <functional>

namespace sparseye {

/// How a caller lends its threads: runs `work` for each index below `count`, and passes on an exception from it.
using ParallelFor = std::function<void(std::size_t count, const std::function<void(std::size_t)>& work)>;

inline void onThisThread(std::size_t count, const std::function<void(std::size_t)>& work) {
  for (std::size_t index = 0; index < count; ++index) work(index);
}

}  // namespace sparseye

#pragma once

#include <mutex>
#include <optional>

namespace sparseye {

/// A value that the first thread to need it builds. If building throws, the next caller tries again.
template <class T>
class Lazy {
 public:
  template <class Build>
  const T& get(const Build& build) {
    const std::scoped_lock lock(mutex_);
    if (!value_) value_.emplace(build());
    return *value_;
  }

 private:
  std::mutex mutex_;
  std::optional<T> value_;
};

}  // namespace sparseye

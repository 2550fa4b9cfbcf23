#pragma once

#include <emscripten/val.h>

#include <memory>
#include <new>
#include <span>
#include <stdexcept>
#include <string>
#include <type_traits>

#include "sparseye/error.hpp"
#include "sparseye/json.hpp"

/// How values and errors cross between C++ and JavaScript. Everything is copied, so nothing outlives its memory.
namespace sparseye::wasm {

using emscripten::val;

inline val toValue(const Json& json) { return val::global("JSON").call<val>("parse", json.dump()); }

/// Options arrive as text, which JSON.stringify wrote.
inline Json parseOptions(const std::string& text) {
  Json json = Json::parse(text, nullptr, false);
  if (json.is_discarded()) throw Error(ErrorCode::InvalidArgument, "the options are not valid JSON text");
  return json;
}

template <class Number>
val toTypedArray(const Number* data, std::size_t size) {
  return val(emscripten::typed_memory_view(size, data)).call<val>("slice");
}

inline val toTypedArray(const Bytes& bytes) { return toTypedArray(bytes.data(), bytes.size()); }

inline Bytes toBytes(const val& array) { return emscripten::convertJSArrayToNumberVector<std::uint8_t>(array); }

constexpr int kRgbaBytes = 4;

/// A source is {data} for a file, or {data, width, height} for RGBA pixels.
Image toImage(const val& source);

/// Memory that is held back while work runs. Unwinding needs some, because nlohmann's destructors allocate.
class Reserve {
 public:
  static constexpr std::size_t kForUnwinding = std::size_t{1} << 20U;
  /// Work that keeps what it allocates leaves this much, so that a full module can still save and remove.
  static constexpr std::size_t kForRescue = std::size_t{16} << 20U;

  explicit Reserve(std::size_t bytes) {
    held().reset(::operator new(bytes));
    std::set_new_handler([] {
      held().reset();
      throw std::bad_alloc();
    });
  }
  Reserve(const Reserve&) = delete;
  Reserve& operator=(const Reserve&) = delete;
  ~Reserve() { held().reset(); }

 private:
  using Block = std::unique_ptr<void, decltype([](void* block) { ::operator delete(block); })>;
  static Block& held() {
    static Block block;
    return block;
  }
};

/// Runs `work` and returns {value} or {code, message}. An exception that escaped to JavaScript would skip the
/// restoring of the stack pointer, and enough of them would exhaust the stack.
template <class Work>
val attempt(const Work& work, std::size_t reservedBytes = Reserve::kForUnwinding) {
  constexpr const char* kNoMemory = "there is not enough memory for this; try a smaller image or gallery";
  val outcome = val::object();
  const auto fail = [&](std::string_view code, const char* message) {
    outcome.set("code", std::string(code));
    outcome.set("message", std::string(message));
  };
  try {
    const Reserve reserve(reservedBytes);
    if constexpr (std::is_void_v<decltype(work())>) {
      work();
    } else {
      outcome.set("value", work());
    }
  } catch (const Error& error) {
    fail(name(error.code()), error.what());
  } catch (const std::bad_alloc&) {
    fail("out-of-memory", kNoMemory);
  } catch (const std::length_error&) {
    fail("out-of-memory", kNoMemory);
  } catch (const std::exception& error) {
    fail("internal", error.what());
  }
  return outcome;
}

/// For work that makes a gallery, or makes one grow. Identifying does, because it fills caches.
template <class Work>
val attemptToGrow(const Work& work) {
  return attempt(work, Reserve::kForRescue);
}

}  // namespace sparseye::wasm

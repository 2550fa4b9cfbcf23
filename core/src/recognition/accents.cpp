// Unicode's tables would add 300 kB to every visitor's download, and JavaScript already has them.
#include <cstdlib>
#include <memory>

#include "recognition/label.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten/em_js.h>

EM_JS_DEPS(sparseyeAccents, "$UTF8ToString,$stringToNewUTF8");
EM_JS(char*, sparseyeCompose, (const char* text), { return stringToNewUTF8(UTF8ToString(text).normalize()); });
#else
#include <utf8proc.h>

namespace {
void* sparseyeCompose(const char* text) { return utf8proc_NFC(reinterpret_cast<const utf8proc_uint8_t*>(text)); }
}  // namespace
#endif

namespace sparseye {

std::string composeAccents(const std::string& text) {
  const std::unique_ptr<void, void (*)(void*)> composed(sparseyeCompose(text.c_str()), std::free);
  if (!composed) throw std::bad_alloc();
  return static_cast<const char*>(composed.get());
}

}  // namespace sparseye

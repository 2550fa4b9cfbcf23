// GCC 13 and later leave this part of std::string to their own libstdc++. With a copy in the library, a program built
// by GCC 12 can link it.
#include <string>

#if defined(_GLIBCXX_RELEASE) && _GLIBCXX_RELEASE >= 13 && _GLIBCXX_USE_CXX11_ABI
template void std::string::_M_replace_cold(char*, size_type, const char*, const size_type, const size_type);
#endif

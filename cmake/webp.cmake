# Sets up sparseye_webp: a static libwebp, as tiff.cmake does for libtiff.
find_path(WEBP_INCLUDE_DIR webp/decode.h)
find_library(STATIC_webp libwebp.a PATH_SUFFIXES ${CMAKE_SYSTEM_PROCESSOR}-linux-gnu)

if(WEBP_INCLUDE_DIR AND STATIC_webp)
  sparseye_header_library(sparseye_webp ${WEBP_INCLUDE_DIR})
  target_link_libraries(sparseye_webp INTERFACE ${STATIC_webp})
else()
  foreach(part ANIM_UTILS CWEBP DWEBP GIF2WEBP IMG2WEBP VWEBP WEBPINFO LIBWEBPMUX WEBPMUX EXTRAS)
    set(WEBP_BUILD_${part} OFF)
  endforeach()
  set(BUILD_SHARED_LIBS OFF)
  FetchContent_Declare(webp SYSTEM GIT_REPOSITORY https://github.com/webmproject/libwebp.git
                       GIT_TAG v1.5.0 GIT_SHALLOW TRUE)
  FetchContent_MakeAvailable(webp)
  add_library(sparseye_webp INTERFACE)
  target_include_directories(sparseye_webp SYSTEM INTERFACE ${webp_SOURCE_DIR}/src)
  target_link_libraries(sparseye_webp INTERFACE webpdecoder)
endif()

# Each library is taken from the system or CMAKE_PREFIX_PATH, or else downloaded at a pinned version.
include(FetchContent)

# Downloads a source tree without running its own CMake, and sets NAME_SOURCE_DIR.
macro(sparseye_fetch name)
  FetchContent_Declare(${name} ${ARGN} SOURCE_SUBDIR no-cmake)
  FetchContent_MakeAvailable(${name})
endmacro()

function(sparseye_header_library target folder)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} SYSTEM INTERFACE ${folder})
endfunction()

if(NOT TARGET Eigen3::Eigen)
  find_package(Eigen3 CONFIG QUIET)
endif()
if(NOT TARGET Eigen3::Eigen)
  sparseye_fetch(eigen URL https://gitlab.com/libeigen/eigen/-/archive/5.0.1/eigen-5.0.1.tar.gz
                 URL_HASH SHA256=e9c326dc8c05cd1e044c71f30f1b2e34a6161a3b6ecf445d56b53ff1669e3dec)
  sparseye_header_library(Eigen3::Eigen ${eigen_SOURCE_DIR})
endif()

FetchContent_Declare(nlohmann_json SYSTEM
  URL https://github.com/nlohmann/json/archive/refs/tags/v3.12.0.tar.gz
  URL_HASH SHA256=4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187
  FIND_PACKAGE_ARGS 3.11 CONFIG)
if(NOT TARGET nlohmann_json::nlohmann_json)
  FetchContent_MakeAvailable(nlohmann_json)
endif()

find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)
if(NOT STB_INCLUDE_DIR)
  sparseye_fetch(stb URL https://github.com/nothings/stb/archive/28d546d5eb77d4585506a20480f4de2e706dff4c.tar.gz
                 URL_HASH SHA256=4ef16a0e174bc33887fec582b01ca239155466e0b48081cc27304298556bed47)
  set(STB_INCLUDE_DIR ${stb_SOURCE_DIR})
endif()
sparseye_header_library(sparseye_stb ${STB_INCLUDE_DIR})

find_path(XXHASH_INCLUDE_DIR xxhash.h)
if(NOT XXHASH_INCLUDE_DIR)
  sparseye_fetch(xxhash URL https://github.com/Cyan4973/xxHash/archive/refs/tags/v0.8.3.tar.gz
                 URL_HASH SHA256=aae608dfe8213dfd05d909a57718ef82f30722c392344583d3f39050c7f29a80)
  set(XXHASH_INCLUDE_DIR ${xxhash_SOURCE_DIR})
endif()
sparseye_header_library(sparseye_xxhash ${XXHASH_INCLUDE_DIR})

find_file(FACE_CASCADE haarcascade_frontalface_alt2.xml PATH_SUFFIXES share/opencv4/haarcascades)
if(NOT FACE_CASCADE)
  sparseye_fetch(face_cascade DOWNLOAD_NO_EXTRACT TRUE
    URL https://raw.githubusercontent.com/opencv/opencv/4.6.0/data/haarcascades/haarcascade_frontalface_alt2.xml
    URL_HASH SHA256=7b0c967d9abbdfbde025eb9c786947d151b6426040d07a8f9562ed8fd90724b4)
  set(FACE_CASCADE ${face_cascade_SOURCE_DIR}/haarcascade_frontalface_alt2.xml)
endif()

if(EMSCRIPTEN)
  # Under SIMD128, xxhash.h reaches this header from inside extern "C", where its templates do not compile.
  target_compile_options(sparseye_xxhash INTERFACE "SHELL:-include emscripten/em_asm.h")
endif()
if(EMSCRIPTEN OR NOT SPARSEYE_BUILD_COMMAND)
  return()
endif()

find_package(Threads REQUIRED)

FetchContent_Declare(CLI11 SYSTEM
  URL https://github.com/CLIUtils/CLI11/archive/refs/tags/v2.5.0.tar.gz
  URL_HASH SHA256=17e02b4cddc2fa348e5dbdbb582c59a3486fa2b2433e70a0c3bacb871334fd55
  FIND_PACKAGE_ARGS CONFIG)
FetchContent_MakeAvailable(CLI11)

find_path(CSV_INCLUDE_DIR csv.h)
find_library(CSV_LIBRARY libcsv.a PATH_SUFFIXES ${CMAKE_SYSTEM_PROCESSOR}-linux-gnu)
if(CSV_INCLUDE_DIR AND CSV_LIBRARY)
  sparseye_header_library(sparseye_csv ${CSV_INCLUDE_DIR})
  target_link_libraries(sparseye_csv INTERFACE ${CSV_LIBRARY})
else()
  sparseye_fetch(libcsv
    URL https://github.com/rgamble/libcsv/archive/b1d5212831842ee5869d99bc208a21837e4037d5.tar.gz
    URL_HASH SHA512=2e6ea0b68768d502e9bdb3bb801a1eb64b7fb0010a5006dec1b36a0fe705ec717560ec91f586572654c015db1f0d3a6e804dbcaa666a419192e93820b2c5e891)
  add_library(sparseye_csv STATIC ${libcsv_SOURCE_DIR}/libcsv.c)
  target_include_directories(sparseye_csv SYSTEM PUBLIC ${libcsv_SOURCE_DIR})
endif()

include(${CMAKE_CURRENT_LIST_DIR}/tiff.cmake)

if(SPARSEYE_BUILD_TESTS)
  set(INSTALL_GTEST OFF)
  FetchContent_Declare(GTest SYSTEM
    URL https://github.com/google/googletest/archive/refs/tags/v1.17.0.tar.gz
    URL_HASH SHA256=65fab701d9829d38cb77c14acdc431d2108bfdbf8979e40eb8ae567edf10b27c
    FIND_PACKAGE_ARGS CONFIG)
  FetchContent_MakeAvailable(GTest)
endif()

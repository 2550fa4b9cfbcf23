cmake_minimum_required(VERSION 3.25)

file(READ package.json package)
string(JSON version GET "${package}" version)
project(sparseye VERSION ${version} LANGUAGES C CXX)

option(SPARSEYE_BUILD_TESTS "Build the native tests" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/dependencies.cmake)

# Options structs are filled in by designated initialisers that leave the other fields at their defaults.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

if(EMSCRIPTEN)
  # Without -msse4.2, which Emscripten maps to SIMD128, Eigen stays scalar.
  add_compile_options(-msimd128 -msse4.2 -fwasm-exceptions)
  # Eigen overflows the default stack. The version check objects to the Binaryen in environments/binaryen.txt.
  add_link_options(-fwasm-exceptions -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH -Wno-version-check)
endif()

add_subdirectory(core)
add_subdirectory(bench)
if(EMSCRIPTEN)
  add_subdirectory(wasm)
else()
  add_subdirectory(cli)
  add_subdirectory(learn)
  if(SPARSEYE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(native-tests)
  endif()
endif()

cmake_minimum_required(VERSION 3.25)

file(READ package.json package)
string(JSON version GET "${package}" version)
project(sparseye VERSION ${version} LANGUAGES C CXX)

include(CMakeDependentOption)
option(SPARSEYE_BUILD_COMMAND "Build the command as well as the library" ${PROJECT_IS_TOP_LEVEL})
cmake_dependent_option(SPARSEYE_BUILD_TESTS "Build the native tests" ${PROJECT_IS_TOP_LEVEL} SPARSEYE_BUILD_COMMAND OFF)
option(SPARSEYE_INSTALL "Take part in cmake --install" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release, RelWithDebInfo or MinSizeRel" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

include(cmake/dependencies.cmake)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  # Options structs are filled in by designated initialisers that leave the other fields at their defaults.
  add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
else()
  # A project that names no build type would get unoptimised Eigen.
  add_compile_options("$<$<CONFIG:>:-O3;-DNDEBUG>")
endif()

if(EMSCRIPTEN)
  # Without -msse4.2, which Emscripten maps to SIMD128, Eigen stays scalar.
  add_compile_options(-msimd128 -msse4.2 -fwasm-exceptions)
  # Eigen overflows the default stack. The version check objects to the Binaryen in environments/binaryen.txt.
  add_link_options(-fwasm-exceptions -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH -Wno-version-check)
endif()

add_subdirectory(core)
if(NOT EMSCRIPTEN)
  include(cmake/utf8proc.cmake)
endif()
if(EMSCRIPTEN)
  if(PROJECT_IS_TOP_LEVEL)
    add_subdirectory(bench)
    add_subdirectory(wasm)
  endif()
elseif(SPARSEYE_BUILD_COMMAND)
  add_subdirectory(bench)
  add_subdirectory(cli)
  add_subdirectory(learn)
  if(SPARSEYE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(native-tests)
  endif()
endif()

include(cmake/notices.cmake)
if(SPARSEYE_INSTALL AND NOT EMSCRIPTEN)
  include(cmake/install.cmake)
endif()

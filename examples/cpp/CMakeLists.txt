cmake_minimum_required(VERSION 3.25)
project(identify LANGUAGES CXX)

# Name a checkout to build the library along with this program. Otherwise an installed one is used.
if(SPARSEYE_SOURCE)
  add_subdirectory(${SPARSEYE_SOURCE} sparseye)
else()
  find_package(sparseye 0.2 REQUIRED)
endif()

add_executable(identify identify.cpp)
target_link_libraries(identify PRIVATE sparseye::sparseye)

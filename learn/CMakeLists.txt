file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(sparseye_learn EXCLUDE_FROM_ALL ${sources})
target_include_directories(sparseye_learn PRIVATE ../core/src)
target_link_libraries(sparseye_learn PRIVATE sparseye::sparseye)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(sparseye_tests ${sources})
target_include_directories(sparseye_tests PRIVATE . ../core/src)
target_link_libraries(sparseye_tests PRIVATE sparseye_io sparseye_xxhash GTest::gtest_main)
target_compile_definitions(sparseye_tests PRIVATE SPARSEYE_ROOT="${PROJECT_SOURCE_DIR}")
# The tests spend their time in the core, and optimising their own code only slows the build.
target_compile_options(sparseye_tests PRIVATE -Og)

include(GoogleTest)
gtest_discover_tests(sparseye_tests DISCOVERY_MODE PRE_TEST)

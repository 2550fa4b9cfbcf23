include(${PROJECT_SOURCE_DIR}/cmake/webp.cmake)

# The benchmarks and the fuzzer read files as the command does.
file(GLOB sources CONFIGURE_DEPENDS io/*.cpp)
add_library(sparseye_io STATIC ${sources})
target_include_directories(sparseye_io PUBLIC .)
target_link_libraries(sparseye_io PUBLIC sparseye::sparseye Threads::Threads
                                  PRIVATE sparseye_csv sparseye_tiff sparseye_utf8proc sparseye_webp)

file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
add_executable(sparseye ${sources})
set_target_properties(sparseye PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

target_compile_definitions(sparseye PRIVATE SPARSEYE_VERSION="${PROJECT_VERSION}")
target_link_libraries(sparseye PRIVATE sparseye_io CLI11::CLI11)

# `reproduce` works from any folder, so the sample eyes that it uses are compiled in.
set(samples ${PROJECT_SOURCE_DIR}/samples)
set(script ${PROJECT_SOURCE_DIR}/cmake/embed_samples.cmake)
file(GLOB eyes CONFIGURE_DEPENDS ${samples}/*/*/left-*.jpg)
add_custom_command(OUTPUT sample_files.cpp DEPENDS ${eyes} ${script} VERBATIM
                   COMMAND ${CMAKE_COMMAND} -DFOLDER=${samples} "-DFILES=${eyes}" -DOUTPUT=sample_files.cpp -P ${script})
target_sources(sparseye PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/sample_files.cpp)

# The command must keep working when the toolchain that built it is gone.
if(LINUX)
  target_link_options(sparseye PRIVATE -static-libstdc++ -static-libgcc)
endif()

# Parsing arguments takes no time, but optimising the parser does.
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_OPTIONS -O1)

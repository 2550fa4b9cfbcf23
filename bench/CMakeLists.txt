set(cli ${PROJECT_SOURCE_DIR}/cli)
add_executable(sparseye_bench EXCLUDE_FROM_ALL kernels.cpp ${cli}/io/files.cpp ${cli}/io/npy.cpp)
target_include_directories(sparseye_bench PRIVATE ${cli})
target_link_libraries(sparseye_bench PRIVATE sparseye::sparseye)

if(EMSCRIPTEN)
  set_target_properties(sparseye_bench PROPERTIES SUFFIX .cjs)
  target_link_options(sparseye_bench PRIVATE -sENVIRONMENT=node -sNODERAWFS)
endif()

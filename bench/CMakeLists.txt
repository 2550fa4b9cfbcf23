set(cli ${PROJECT_SOURCE_DIR}/cli)
add_executable(sparseye_bench EXCLUDE_FROM_ALL kernels.cpp limits.cpp ${cli}/io/files.cpp ${cli}/io/npy.cpp)
target_include_directories(sparseye_bench PRIVATE ${cli} ../core/src)
target_compile_options(sparseye_bench PRIVATE -fopenmp-simd -fno-math-errno -ffp-contract=fast -Wno-psabi)
target_link_libraries(sparseye_bench PRIVATE sparseye::sparseye)

if(EMSCRIPTEN)
  set_target_properties(sparseye_bench PROPERTIES SUFFIX .cjs)
  target_link_options(sparseye_bench PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXPORTED_FUNCTIONS=_main,_malloc)
endif()

if(NOT EMSCRIPTEN)
  file(GLOB sources CONFIGURE_DEPENDS accuracy/*.cpp)
  add_executable(sparseye_accuracy EXCLUDE_FROM_ALL ${sources})
  target_include_directories(sparseye_accuracy PRIVATE ../core/src)
  target_link_libraries(sparseye_accuracy PRIVATE sparseye_io)

  # Building them with the tests keeps them from breaking unnoticed.
  if(SPARSEYE_BUILD_TESTS)
    set_target_properties(sparseye_bench sparseye_accuracy PROPERTIES EXCLUDE_FROM_ALL OFF)
  endif()
endif()

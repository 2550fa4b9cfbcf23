file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(sparseye_core STATIC ${sources})
add_library(sparseye::sparseye ALIAS sparseye_core)
set_target_properties(sparseye_core PROPERTIES OUTPUT_NAME sparseye EXPORT_NAME sparseye)

target_compile_features(sparseye_core PUBLIC cxx_std_20)
target_include_directories(sparseye_core PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> PRIVATE src)
# An installed library brings these headers with it: see cmake/install.cmake.
target_link_libraries(sparseye_core PUBLIC "$<BUILD_INTERFACE:Eigen3::Eigen;nlohmann_json::nlohmann_json>"
                      PRIVATE "$<BUILD_INTERFACE:sparseye_stb;sparseye_xxhash>")
if(NOT EMSCRIPTEN)
  # Eigen otherwise picks its allocator by the vector width, and matrices cross between code built for different ones.
  target_compile_definitions(sparseye_core PUBLIC EIGEN_MAX_ALIGN_BYTES=64)
endif()

# The kernels are plain loops. These flags let the compiler vectorise them without changing their arithmetic.
target_compile_options(sparseye_core PRIVATE -fopenmp-simd -fno-math-errno -fno-trapping-math)
# Fused multiply-adds round differently, and descriptors turn that into scores that differ between machines.
target_compile_options(sparseye_core PRIVATE -ffp-contract=off)
# The solvers work in double precision, where that is far below their tolerances.
file(GLOB solvers src/solvers/*.cpp)
set_source_files_properties(${solvers} PROPERTIES COMPILE_OPTIONS -ffp-contract=fast)
# Packs are passed only between functions that are inlined into one.
target_compile_options(sparseye_core PRIVATE -Wno-psabi)

if(EMSCRIPTEN)
  # These only arrange work and write text, and every visitor downloads them.
  file(GLOB unhurried src/evaluation/*.cpp src/json/*.cpp src/lessons/*.cpp)
  list(FILTER unhurried EXCLUDE REGEX "/(bootstrap|metrics|roc)\\.cpp$")
  set_source_files_properties(${unhurried} PROPERTIES COMPILE_OPTIONS -Os)
endif()

# The core reads no files, so what it has learned is compiled in.
function(sparseye_embed name input)
  set(script ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)
  add_custom_command(OUTPUT ${name}.cpp DEPENDS ${input} ${script}
                     COMMAND ${CMAKE_COMMAND} -DINPUT=${input} -DOUTPUT=${name}.cpp -DNAME=${name} -P ${script})
  target_sources(sparseye_core PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
endfunction()
sparseye_embed(eyeModelFile ${CMAKE_CURRENT_SOURCE_DIR}/models/eye.bin)
sparseye_embed(faceModelFile ${CMAKE_CURRENT_SOURCE_DIR}/models/face.bin)

include(${PROJECT_SOURCE_DIR}/cmake/face_cascade.cmake)
sparseye_embed_face_cascade(sparseye_core ${FACE_CASCADE})

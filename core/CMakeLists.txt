file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(sparseye_core STATIC ${sources})
add_library(sparseye::sparseye ALIAS sparseye_core)
set_target_properties(sparseye_core PROPERTIES OUTPUT_NAME sparseye)

target_compile_features(sparseye_core PUBLIC cxx_std_20)
target_include_directories(sparseye_core PUBLIC include PRIVATE src)
target_link_libraries(sparseye_core PUBLIC Eigen3::Eigen nlohmann_json::nlohmann_json PRIVATE sparseye_stb
                                           sparseye_xxhash)

# The kernels are plain loops. These flags let the compiler vectorise them without changing their arithmetic.
target_compile_options(sparseye_core PRIVATE -fopenmp-simd -fno-math-errno -fno-trapping-math)

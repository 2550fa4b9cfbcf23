file(GLOB sources CONFIGURE_DEPENDS bindings/*.cpp)
add_executable(sparseye_wasm ${sources})
target_link_libraries(sparseye_wasm PRIVATE sparseye::sparseye embind)

# The module lands beside the compiled TypeScript that loads it.
set_target_properties(sparseye_wasm PROPERTIES OUTPUT_NAME sparseye SUFFIX .mjs
                                               RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_SOURCE_DIR}/dist>)

target_link_options(
  sparseye_wasm
  PRIVATE
  -sMODULARIZE
  -sEXPORT_ES6
  -sENVIRONMENT=web,worker # Enough for Node too, because src/compile.ts reads the file.
  -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 # A strict content security policy forbids eval.
)

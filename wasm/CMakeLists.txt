function(sparseye_module target name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${target} ${sources})
  target_link_libraries(${target} PRIVATE sparseye::sparseye embind)
  target_compile_options(${target} PRIVATE -Os) # Bindings only pass values along.

  # The module lands beside the compiled TypeScript that loads it.
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .mjs
                                             RUNTIME_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_SOURCE_DIR}/dist>)

  target_link_options(
    ${target}
    PRIVATE
    -sMODULARIZE
    -sEXPORT_ES6
    -sENVIRONMENT=web,worker # Enough for Node too, because src/compile.ts reads the file.
    -sFILESYSTEM=0
    -sDYNAMIC_EXECUTION=0 # A strict content security policy forbids eval.
  )
endfunction()

sparseye_module(sparseye_wasm sparseye bindings)
# The comparison recognisers, loaded by the first evaluation that names one.
sparseye_module(sparseye_comparisons_wasm comparisons comparisons)
# The lessons' arithmetic. Only the page uses it, so it stays out of the npm package.
sparseye_module(sparseye_lessons_wasm lessons lessons)
set_target_properties(sparseye_lessons_wasm PROPERTIES RUNTIME_OUTPUT_DIRECTORY
                                                       $<1:${CMAKE_CURRENT_SOURCE_DIR}/lessons/dist>)

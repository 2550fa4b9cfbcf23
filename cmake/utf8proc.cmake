# Puts utf8proc inside the core, so that an installed library asks nothing more of the programs that link it.
find_path(UTF8PROC_INCLUDE_DIR utf8proc.h)
find_library(STATIC_utf8proc libutf8proc.a PATH_SUFFIXES ${CMAKE_SYSTEM_PROCESSOR}-linux-gnu)

if(UTF8PROC_INCLUDE_DIR AND STATIC_utf8proc)
  set(folder ${PROJECT_BINARY_DIR}/utf8proc)
  configure_file(${UTF8PROC_INCLUDE_DIR}/utf8proc.h ${folder}/utf8proc.h COPYONLY)
  execute_process(COMMAND ${CMAKE_AR} x ${STATIC_utf8proc} WORKING_DIRECTORY ${folder} COMMAND_ERROR_IS_FATAL ANY)
  file(GLOB code ${folder}/*.o)
else()
  sparseye_fetch(utf8proc GIT_REPOSITORY https://github.com/JuliaStrings/utf8proc.git GIT_TAG v2.10.0 GIT_SHALLOW TRUE)
  set(folder ${utf8proc_SOURCE_DIR})
  set(code ${folder}/utf8proc.c)
endif()

sparseye_header_library(sparseye_utf8proc ${folder})
target_sources(sparseye_core PRIVATE ${code})
set_source_files_properties(${PROJECT_SOURCE_DIR}/core/src/recognition/accents.cpp TARGET_DIRECTORY sparseye_core
                            PROPERTIES INCLUDE_DIRECTORIES ${folder})

# What `cmake --install` puts in place: the library, its headers, the files for find_package, and the command.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# Installs the folder `name` from a library's include path, and sets `found` to where it was.
function(sparseye_install_headers target name found)
  get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
  list(TRANSFORM folders REPLACE "^\\$<BUILD_INTERFACE:(.*)>$" "\\1")
  foreach(folder ${folders})
    if(IS_DIRECTORY ${folder}/${name})
      install(DIRECTORY ${folder}/${name} DESTINATION ${third_party})
      set(${found} ${folder}/${name} PARENT_SCOPE)
      return()
    endif()
  endforeach()
  message(FATAL_ERROR "The headers of ${target} are not in ${folders}.")
endfunction()

# Their types are in the library's interface, so a program must use the versions that the library was built with.
set(third_party ${CMAKE_INSTALL_INCLUDEDIR}/sparseye/third_party)
sparseye_install_headers(Eigen3::Eigen Eigen eigen_headers)
sparseye_install_headers(nlohmann_json::nlohmann_json nlohmann json_headers)

file(GLOB version_headers ${eigen_headers}/Version* ${eigen_headers}/src/Core/util/Macros.h)
foreach(header ${version_headers})
  file(READ ${header} text)
  if(text MATCHES "#define EIGEN_MAJOR_VERSION ([0-9]+)")
    set(eigen_major ${CMAKE_MATCH_1})
  endif()
endforeach()
target_compile_definitions(sparseye_core INTERFACE $<INSTALL_INTERFACE:SPARSEYE_EIGEN_MAJOR_VERSION=${eigen_major}>)

set(package_files ${CMAKE_INSTALL_LIBDIR}/cmake/sparseye)
install(TARGETS sparseye_core EXPORT sparseye INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} ${third_party})
install(DIRECTORY core/include/sparseye TYPE INCLUDE)
install(EXPORT sparseye NAMESPACE sparseye:: FILE sparseyeConfig.cmake DESTINATION ${package_files})
write_basic_package_version_file(sparseyeConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/sparseyeConfigVersion.cmake DESTINATION ${package_files})
install(FILES LICENSE ${PROJECT_BINARY_DIR}/NOTICE.txt TYPE DOC)

if(SPARSEYE_BUILD_COMMAND)
  install(TARGETS sparseye)
  if(LINUX)
    # Conda's compiler writes its own folder into every program's search path.
    install(CODE "file(RPATH_REMOVE FILE \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}/sparseye\")")
  endif()
endif()

# Writes NOTICE.txt: the terms of all that is compiled in, read from the copies that this build uses where they say them.
set(notice "Sparseye is under the MIT licence, and contains the works named after it.\n")

# Adds a section, with each of the texts that follow.
function(sparseye_notice title)
  string(APPEND notice "\n\n======== ${title} ========\n")
  math(EXPR last "${ARGC} - 1")
  foreach(index RANGE 1 ${last})
    string(STRIP "${ARGV${index}}" text)
    string(APPEND notice "\n${text}\n")
  endforeach()
  set(notice "${notice}" PARENT_SCOPE)
endfunction()

# Adds a section with the part of a file that the pattern's first group matches.
function(sparseye_notice_from title file pattern)
  file(READ ${file} text)
  if(NOT text MATCHES "${pattern}")
    message(FATAL_ERROR "The licence of ${title} is not in ${file}.")
  endif()
  sparseye_notice("${title}" "${CMAKE_MATCH_1}")
  set(notice "${notice}" PARENT_SCOPE)
endfunction()

# A static library is either downloaded as source, or comes from a Debian package, which has a copyright file.
function(sparseye_notice_of_library name package)
  set(patterns ${CMAKE_PREFIX_PATH} /usr)
  list(TRANSFORM patterns APPEND /share/doc/${package}/copyright)
  FetchContent_GetProperties(${name} SOURCE_DIR downloaded)
  if(downloaded)
    set(patterns ${downloaded}/LICENSE* ${downloaded}/COPYING*)
  endif()
  foreach(pattern ${patterns})
    file(GLOB files ${pattern})
    if(files)
      list(GET files 0 file)
      sparseye_notice_from(${name} ${file} "(.+)")
      return(PROPAGATE notice)
    endif()
  endforeach()
endfunction()

sparseye_notice_from(Sparseye ${PROJECT_SOURCE_DIR}/LICENSE "(.+)")
sparseye_notice("Face Research Lab London Set"
"The eye and face models are learned from, and any sample photos are cropped and resized from:
DeBruine, L., & Jones, B. (2017), Face Research Lab London Set (Version 5), figshare,
https://doi.org/10.6084/m9.figshare.5047666.v5, under CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/).")
sparseye_notice_from("OpenCV's haarcascade_frontalface_alt2" ${FACE_CASCADE} "<!--(.*)-->")
sparseye_notice(Eigen
"Unmodified, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
Its source is at https://gitlab.com/libeigen/eigen.")
sparseye_notice("JSON for Modern C++"
"Copyright (c) 2013-2025 Niels Lohmann, with parts by Björn Hoehrmann, Florian Loitsch, Evan Nemerson and the Abseil
authors. Under the MIT licence, whose terms are given above.")
sparseye_notice_from("stb_image and stb_image_write" ${STB_INCLUDE_DIR}/stb_image.h "(This software is available under 2.*)\\*/")
sparseye_notice_from(xxHash ${XXHASH_INCLUDE_DIR}/xxhash.h "(Copyright \\(C\\)[^\n]*Yann Collet.*SUCH DAMAGE\\.)")
if(NOT EMSCRIPTEN)
  sparseye_notice_of_library(utf8proc libutf8proc-dev)
endif()

set(bsd_terms "Under the BSD 3-Clause licence: the two conditions and the disclaimer given for xxHash, and

Neither the name of the copyright holder nor the names of its contributors may be used to endorse or promote products
derived from this software without specific prior written permission.")

if(EMSCRIPTEN)
  set(tiff_js ${PROJECT_SOURCE_DIR}/node_modules/tiff.js/LICENSE)
  if(EXISTS ${tiff_js}) # Only the npm package has these.
    sparseye_notice_from("tiff.js, with libtiff and zlib" ${tiff_js} "(.+)")
    sparseye_notice(libjpeg "This software is based in part on the work of the Independent JPEG Group.")
    sparseye_notice(libwebp "Copyright (c) 2010, Google Inc. All rights reserved.\n${bsd_terms}")
  endif()
  sparseye_notice_from(Emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE "(.+)")
  sparseye_notice_from(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT "(.+)")
elseif(SPARSEYE_BUILD_COMMAND)
  string(APPEND notice "\n\nThe rest is in the command alone, and not in the library.\n")
  # Its headers name its licence, which is xxHash's with a third condition.
  sparseye_notice(CLI11
"Copyright (c) 2017-2026 University of Cincinnati, developed by Henry Schreiner under NSF AWARD 1414736 and by the
respective contributors. ${bsd_terms}")
  sparseye_notice("The GNU Lesser General Public License"
"libcsv is under version 2.1 or later (https://www.gnu.org/licenses/old-licenses/lgpl-2.1.html), and its source is at
https://github.com/rgamble/libcsv. To relink the command with another libcsv, build Sparseye's source with
-DCSV_LIBRARY=path/to/libcsv.a.")
  foreach(entry libcsv:libcsv-dev tiff:libtiff-dev jpeg:libjpeg*turbo*-dev deflate:libdeflate-dev zlib:zlib1g-dev
                webp:libwebp-dev)
    string(REPLACE ":" ";" entry ${entry})
    sparseye_notice_of_library(${entry})
  endforeach()
endif()

file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/NOTICE.txt CONTENT "@notice@" @ONLY)
if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  file(CONFIGURE OUTPUT ${PROJECT_SOURCE_DIR}/wasm/dist/NOTICE.txt CONTENT "@notice@" @ONLY)
endif()

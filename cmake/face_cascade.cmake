# Turns OpenCV's face cascade into the tables that core/src/eyes/haar.cpp includes.
function(sparseye_embed_face_cascade target file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} xml)

  string(REGEX REPLACE "[ \r\n]+" " " xml "${xml}")
  set(n "([-+.e0-9]+)")
  # Sets `name` to one initialiser for each match of the pattern.
  function(rows name pattern initialiser)
    string(REGEX MATCHALL "${pattern}" matches "${xml}")
    list(TRANSFORM matches REPLACE "${pattern}" "{${initialiser}}")
    list(JOIN matches ",\n" joined)
    set(${name} "${joined}" PARENT_SCOPE)
  endfunction()

  rows(stages "<maxWeakCount>${n}</maxWeakCount> <stageThreshold>${n}<" "\\1, \\2")
  rows(trees "<internalNodes> ([01]) [01] [0-9]+ ${n} -1 -2 [0-9]+ ${n}</internalNodes> <leafValues> ${n} ${n} ${n}<"
       "\\1, {\\2, \\3}, {\\4, \\5, \\6}")
  string(REGEX REPLACE "<_> ${n} ${n} ${n} ${n} (-?[0-9]+)\\.</_>" "{\\1, \\2, \\3, \\4, \\5}," xml "${xml}")
  rows(features "<rects>([^<]+)</rects>" "{\\1}")

  set(folder ${CMAKE_CURRENT_BINARY_DIR}/face_cascade)
  foreach(table stages trees features)
    file(CONFIGURE OUTPUT ${folder}/haar_${table}.inc CONTENT "${${table}}\n")
  endforeach()
  target_include_directories(${target} SYSTEM PRIVATE ${folder})
endfunction()

# Stands in for CANN's CMake rules: a kernel is built for the CPU, and gets its aclrtlaunch_ function.
include_directories($ENV{STAND_IN_HEADERS})
foreach(library host_intf_pub tiling_api register platform ascendalog c_sec)
  add_library(${library} INTERFACE)
endforeach()

function(ascendc_library name type source)
  file(WRITE ${CMAKE_BINARY_DIR}/launch.cpp "#include \"${source}\"
    extern \"C\" uint32_t aclrtlaunch_${name}(uint32_t, void*, GM_ADDR a, GM_ADDR b, GM_ADDR bias, GM_ADDR c,
        uint32_t elements, uint32_t start, uint32_t space, GM_ADDR workspace, GM_ADDR tiling)
    { ${name}(a, b, bias, c, elements, start, space, workspace, tiling); return 0; }")
  add_library(${name} ${type} ${CMAKE_BINARY_DIR}/launch.cpp)
  set_target_properties(${name} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib)
endfunction()

function(ascendc_compile_definitions)
  target_compile_definitions(${ARGV})
endfunction()

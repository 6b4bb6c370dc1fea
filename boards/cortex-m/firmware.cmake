# firmware(NAME RAM_BYTES ADDRESS SOURCE...) gives NAME.elf and NAME.bin, linked to run at ADDRESS.
function(firmware name ram_bytes address)
  set(board ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  add_executable(${name} ${ARGN} ${board}/startup.c ${board}/../semihosting.c)
  set_target_properties(${name} PROPERTIES SUFFIX .elf LINK_DEPENDS ${board}/../link.ld)
  target_include_directories(${name} PRIVATE ${board}/..)
  target_link_libraries(${name} thimble::thimble)
  target_link_options(${name} PRIVATE -nostartfiles LINKER:--gc-sections
                      LINKER:--defsym=RAM_BYTES=${ram_bytes},--defsym=FLASH_ADDRESS=${address}
                      -T${board}/../link.ld)
  add_custom_command(TARGET ${name} POST_BUILD VERBATIM
                     COMMAND ${CMAKE_OBJCOPY} -O binary $<TARGET_FILE:${name}> ${name}.bin)
endfunction()

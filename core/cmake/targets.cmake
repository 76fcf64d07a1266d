# What every target of ours has in common. None of it reaches a game that links foe.

# Left to itself, gcc on x86 zeroes a struct the size of an event with a slow string instruction.
include(CheckCCompilerFlag)
set(FOE_QUICK_ZEROING -mmemset-strategy=vector_loop:256:noalign,libcall:-1:noalign)
check_c_compiler_flag(${FOE_QUICK_ZEROING} FOE_HAS_QUICK_ZEROING)

function(foe_configure target)
    set_target_properties(${target} PROPERTIES
        C_STANDARD 17 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ON)
    if(NOT CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        return()
    endif()

    # Contraction would give other bits on processors with a fused multiply-add. The next three
    # change no result, and let loops vectorize and calls inline. The prefix map keeps the file names
    # in the trace short.
    target_compile_options(${target} PRIVATE
        -ffp-contract=off -fno-math-errno -fno-trapping-math $<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>
        "-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=")
    if(FOE_STRICT)
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wsign-conversion -Wdouble-promotion
            -Wcast-qual -Wwrite-strings -Wvla -Wundef -Wformat=2 -Wimplicit-fallthrough -Werror
            "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>")
    endif()
    if(FOE_SANITIZE)
        # Without these last two, undefined behaviour is reported and the test still passes.
        set(flags -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
        target_compile_options(${target} PRIVATE ${flags} -fno-omit-frame-pointer)
        target_link_options(${target} PUBLIC ${flags})
    endif()
endfunction()

# Adds foe_NAME, known to users as foe::NAME, from the sources that match the patterns. Its public
# headers are in include/.
function(foe_add_library name)
    file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
    add_library(foe_${name} ${sources})
    add_library(foe::${name} ALIAS foe_${name})
    foe_configure(foe_${name})
    target_compile_definitions(foe_${name} PRIVATE FOE_EXPORTING)
    if(FOE_HAS_QUICK_ZEROING)
        target_compile_options(foe_${name} PRIVATE ${FOE_QUICK_ZEROING})
    endif()
    set_target_properties(foe_${name} PROPERTIES EXPORT_NAME ${name} INSTALL_RPATH $ORIGIN
        C_VISIBILITY_PRESET hidden
        VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
    target_include_directories(foe_${name} PUBLIC
        "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>"
        "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>")
    if(FOE_INSTALL)
        install(TARGETS foe_${name} EXPORT foe-targets)
        install(DIRECTORY include/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    else()
        set_target_properties(foe_${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endfunction()

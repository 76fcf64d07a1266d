# Writes OUTPUT: a C file in which KIT lists SYSTEMS, and the parts that SOURCES define.

set(code "")
foreach(path IN LISTS SOURCES)
    file(READ "${path}" text)
    string(APPEND code "\n${text}")
endforeach()

set(lists "")
foreach(kind brain controller system input)
    set(definition "\nconst[ \t]+foe_${kind}[ \t]+([A-Za-z0-9_]+)[ \t\r\n]*=")
    string(REGEX MATCHALL "${definition}" names "${code}")
    list(TRANSFORM names REPLACE "${definition}" "\\1")
    if(kind STREQUAL system)
        set(names ${SYSTEMS})
    endif()

    set(addresses "")
    foreach(name IN LISTS names)
        string(APPEND lists "extern const foe_${kind} ${name};\n")
        string(APPEND addresses "&${name}, ")
    endforeach()
    string(APPEND lists "static const foe_${kind} *const ${kind}s[] = {${addresses}NULL};\n\n")
endforeach()

file(WRITE "${OUTPUT}" "#include <foe/catalog.h>\n\n${lists}extern const foe_file ${KIT}_files[];\n"
    "FOE_BEGIN_C\nconst foe_kit ${KIT} = {brains, controllers, systems, inputs, ${KIT}_files};\n"
    "FOE_END_C\n")

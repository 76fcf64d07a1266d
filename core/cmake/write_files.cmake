# Writes OUTPUT: a C file in which ARRAY, declared in HEADER, holds the bytes of FILES.

set(texts "")
set(rows "")
set(index 0)
foreach(path IN LISTS FILES)
    get_filename_component(name "${path}" NAME)
    file(READ "${path}" bytes HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
    string(APPEND texts "static const unsigned char text_${index}[] = {${bytes}0};\n")
    string(APPEND rows "    {\"${name}\", (const char *)text_${index}, sizeof text_${index} - 1},\n")
    math(EXPR index "${index} + 1")
endforeach()

file(WRITE "${OUTPUT}" "#include <${HEADER}>\n\n${texts}\nconst foe_file ${ARRAY}[] = {\n${rows}    {0},\n};\n")

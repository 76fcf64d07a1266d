# Copies each listing of the manual into a file, so that the tests can build and run it.
# A listing is a fenced block after a line such as <!-- listing: thug.c -->.

function(foe_extract_listings destination)
    foreach(page IN LISTS ARGN)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}")
        file(READ "${page}" text)
        while(text MATCHES "<!-- listing: ([^ ]+) -->\n```[a-z]*\n([^`]*)```(.*)")
            set(text "${CMAKE_MATCH_3}")
            set(path "${destination}/${CMAKE_MATCH_1}")
            file(WRITE "${path}.new" "${CMAKE_MATCH_2}")
            file(COPY_FILE "${path}.new" "${path}" ONLY_IF_DIFFERENT)
        endwhile()
    endforeach()
endfunction()

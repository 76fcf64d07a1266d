# A game's own project, built against the installed foe. LISTINGS holds the manual's listings.
cmake_minimum_required(VERSION 3.21)
project(outside C)

find_package(foe 0.1 REQUIRED)

add_executable(decide_only ${LISTINGS}/decide_only.c)
target_link_libraries(decide_only PRIVATE foe::foe)

add_executable(whole_2d ${LISTINGS}/whole_2d.c)
target_link_libraries(whole_2d PRIVATE foe::foe foe::yaml)

add_executable(thug_test ${LISTINGS}/thug.c ${LISTINGS}/thug_test.c)
target_link_libraries(thug_test PRIVATE foe::rig criterion)

file(READ ${LISTINGS}/thug_test.c test)
string(REPLACE "stunned > chase" "stunned > flee" test "${test}")
file(WRITE ${PROJECT_BINARY_DIR}/wrong_test.c "${test}")
add_executable(wrong_test ${LISTINGS}/thug.c ${PROJECT_BINARY_DIR}/wrong_test.c)
target_link_libraries(wrong_test PRIVATE foe::rig criterion)

add_executable(pasted_test ${PASTED})
target_link_libraries(pasted_test PRIVATE foe::foe foe::rig foe::yaml criterion)

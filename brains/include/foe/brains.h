/*
 * The stock brains, and the stock archetype files that use them. The brains know only core, so they
 * serve a game of any kind; the files also name the stock controllers.
 */
#ifndef FOE_BRAINS_H
#define FOE_BRAINS_H

#include <foe/bomber.h>
#include <foe/boss.h>
#include <foe/ghost.h>
#include <foe/grunt.h>
#include <foe/guard.h>
#include <foe/knight.h>
#include <foe/ranged.h>
#include <foe/sentinel.h>
#include <foe/shaman.h>

FOE_BEGIN_C

/* Every brain and archetype file in the brains folder. */
extern const foe_kit foe_stock_brains;

FOE_END_C

#endif

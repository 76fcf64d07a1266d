/*
 * foe's core: enemy AI with no transitions.
 *
 * Brains decide, states relay and controllers act. A brain subscribes to events and calls
 * foe_change_state; the state passes enter, exit, phase and cancel to the controllers that the
 * archetype put behind it; the controllers report back with events. Core has no geometry and no
 * screen, keeps no global state, never prints and never ends the process.
 */
#ifndef FOE_FOE_H
#define FOE_FOE_H

#include <foe/actor.h>
#include <foe/archetype.h>
#include <foe/attack.h>
#include <foe/brain.h>
#include <foe/catalog.h>
#include <foe/controller.h>
#include <foe/event.h>
#include <foe/facts.h>
#include <foe/health.h>
#include <foe/settings.h>
#include <foe/snapshot.h>
#include <foe/state.h>
#include <foe/system.h>
#include <foe/trace.h>
#include <foe/types.h>
#include <foe/utility.h>
#include <foe/version.h>
#include <foe/world.h>

#endif

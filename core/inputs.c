/* The stock inputs of utility scoring. */
#include "utility.h"

#include <foe/facts.h>

static float read_distance(const foe_enemy *self, const foe_option *option)
{
    (void)option;
    return foe_facts_of(self)->target_distance;
}

const foe_input foe_input_distance = {
    .name = "distance",
    .help = "How far away the target is.",
    .unit = FOE_UNIT_LENGTH,
    .read = read_distance,
};

static float read_health(const foe_enemy *self, const foe_option *option)
{
    (void)option;
    return foe_health_share_of(self);
}

const foe_input foe_input_health = {
    .name = "health",
    .help = "Its own health, from 0 to 1.",
    .unit = FOE_UNIT_FRACTION,
    .read = read_health,
};

static float read_target_health(const foe_enemy *self, const foe_option *option)
{
    (void)option;
    return foe_target_health_share_of(self);
}

const foe_input foe_input_target_health = {
    .name = "target_health",
    .help = "The target's health, from 0 to 1.",
    .unit = FOE_UNIT_FRACTION,
    .read = read_target_health,
};

const foe_input foe_input_time_since_use = {
    .name = "time_since_use",
    .help = "Since the option's attack ended, or it was last given up; very long if never.",
    .unit = FOE_UNIT_SECONDS,
    .read = foe_utility_seconds_since_use,
};

static float read_allies_near(const foe_enemy *self, const foe_option *option)
{
    (void)option;
    return foe_facts_of(self)->allies_near;
}

const foe_input foe_input_allies_near = {
    .name = "allies_near",
    .help = "Living allies within the senses' ally_range.",
    .unit = FOE_UNIT_COUNT,
    .read = read_allies_near,
};

static float read_minions(const foe_enemy *self, const foe_option *option)
{
    (void)option;
    return foe_facts_of(self)->minions;
}

const foe_input foe_input_minions = {
    .name = "minions",
    .help = "Living actors that it owns.",
    .unit = FOE_UNIT_COUNT,
    .read = read_minions,
};

static float read_line_of_sight(const foe_enemy *self, const foe_option *option)
{
    (void)option;
    return foe_facts_of(self)->line_of_sight ? 1 : 0;
}

const foe_input foe_input_line_of_sight = {
    .name = "line_of_sight",
    .help = "1 if nothing is between it and the target, else 0.",
    .unit = FOE_UNIT_FLAG,
    .read = read_line_of_sight,
};

/*
 * A rig for an archetype from files. It is inline so that only the tests which use it need to link
 * foe::yaml.
 *
 *     foe_rig *rig = foe_rig_load("bull", &(foe_sources){
 *         .kits = {&foe_stock_brains, &foe_stock_controllers}, .paths = {"bull.yaml"}});
 */
#ifndef FOE_RIG_YAML_H
#define FOE_RIG_YAML_H

#include <foe/rig.h>
#include <foe/yaml.h>

static inline foe_rig *foe_rig_load(const char *archetype, const foe_sources *sources)
{
    foe_rig *rig = foe_rig_create_empty();
    if (foe_load_archetypes(foe_rig_world(rig), sources) == FOE_OK)
        foe_rig_spawn(rig, archetype);
    return rig;
}

#endif

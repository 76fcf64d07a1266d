/* Reads a file as a game would that has called setlocale. run.sh gives it the locale. */
#include <foe/brains.h>
#include <foe/controllers.h>
#include <foe/yaml.h>

#include <locale.h>
#include <stdio.h>
#include <string.h>

int main(void)
{
    static const char text[] = "NAME: IMP-1\nEXTENDS: GRUNT\nPOISE: 1.5\nHEALTH: '2.25e1'\n";
    if (!setlocale(LC_ALL, "") || strcmp(localeconv()->decimal_point, ",") != 0) {
        (void)fputs("the locale has no decimal comma\n", stderr);
        return 1;
    }

    const foe_world_def world_def = foe_default_world_def();
    foe_world *world = foe_world_create(&world_def);
    foe_library *library = foe_library_create(world);
    foe_library_add_kit(library, &foe_stock_brains);
    foe_library_add_kit(library, &foe_stock_controllers);
    foe_library_add_file(library, &(foe_file){"imp.yaml", text, sizeof text - 1});
    foe_library_load(library);
    const foe_archetype_def *def = foe_archetype_def_of(world, foe_find_archetype(world, "imp-1"));
    const bool is_right = def && def->poise == 1.5f && def->health == 22.5f;
    (void)fputs(foe_last_error(world), stderr);
    foe_library_destroy(library);
    foe_world_destroy(world);
    return is_right ? 0 : 1;
}

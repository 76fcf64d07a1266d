/* What the enemy knows, and what it is made of. */
#include "panels.h"

#include <float.h>

typedef struct sheet {
    inspector *self;
    box area;
    float y;
} sheet;

static void write_row(sheet *page, const char *label, uint32_t color, const char *value)
{
    const float value_start = 150;
    page->y += PANEL_ROW;
    panel_text(page->self, foe_xy(page->area.x, page->y), value_start, COLOR_FAINT, "%s", label);
    panel_text(page->self, foe_xy(page->area.x + value_start, page->y),
               page->area.width - value_start, color, "%s", value);
}

static void write_flag(sheet *page, const char *label, bool value)
{
    write_row(page, label, value ? COLOR_HEALTH : COLOR_FAINT, value ? "true" : "false");
}

static void write_number(sheet *page, const char *label, float value)
{
    char text[FOE_NAME_SIZE] = "unknown";
    if (value < FLT_MAX)
        SDL_snprintf(text, sizeof text, "%.4g", (double)value);
    write_row(page, label, COLOR_TEXT, text);
}

static void write_heading(sheet *page, const char *heading)
{
    page->y += PANEL_ROW + 6;
    panel_text(page->self, foe_xy(page->area.x, page->y), page->area.width, COLOR_GOLD, "%s",
               heading);
}

static void write_target(sheet *page, const foe_enemy *enemy)
{
    foe_world *world = panel_world(page->self);
    const foe_id target = foe_facts_of(enemy)->target;
    const char *kind = foe_archetype_name(world, foe_archetype_of(foe_find(world, target)));
    const bool is_player = target == page->self->match->game->state->player.id;
    char text[LETTERING_LONGEST] = "none";
    if (target)
        SDL_snprintf(text, sizeof text, "%s #%u%s",
                     is_player ? "the player"
                     : kind    ? kind
                               : "actor",
                     (unsigned)foe_slot_of(target), foe_is_target_pinned(enemy) ? ", pinned" : "");
    write_row(page, "target", COLOR_TEXT, text);
}

static void write_parts(sheet *page, const foe_enemy *enemy)
{
    const foe_archetype_def *def =
        foe_archetype_def_of(panel_world(page->self), foe_archetype_of(enemy));
    char text[LETTERING_LONGEST] = "";
    for (const foe_brain *brain = def->brain; brain; brain = brain->base) {
        SDL_strlcat(text, brain->name, sizeof text);
        SDL_strlcat(text, brain->base ? ", then " : "", sizeof text);
    }
    write_row(page, "brain", COLOR_TEXT, text);
    for (foe_role role = FOE_ROLE_MOVEMENT; role <= FOE_ROLE_DEFENCE; role++) {
        const foe_controller *controller = foe_controller_of(enemy, role);
        write_row(page, foe_role_name(role), controller ? COLOR_TEXT : COLOR_FAINT,
                  controller ? controller->name : "none");
    }

    text[0] = '\0';
    for (int i = 0; i < FOE_MAX_ATTACKS && def->attacks[i].name; i++) {
        if (foe_is_attack_ready(enemy, def->attacks[i].name)) {
            SDL_strlcat(text, def->attacks[i].name, sizeof text);
            SDL_strlcat(text, " ", sizeof text);
        }
    }
    write_row(page, "ready attacks", text[0] ? COLOR_HEALTH : COLOR_FAINT, text[0] ? text : "none");
    write_flag(page, "committed", foe_is_committed(enemy));
    write_flag(page, "finished", foe_is_finished(enemy));
}

void panel_facts(inspector *self, const foe_enemy *enemy, box area)
{
    const foe_facts *facts = foe_facts_of(enemy);
    sheet page = {self, area, area.y - PANEL_ROW};
    write_heading(&page, "Facts");
    write_target(&page, enemy);
    write_number(&page, "target_distance", facts->target_distance);
    write_number(&page, "awareness", facts->awareness);
    write_number(&page, "allies_near", facts->allies_near);
    write_number(&page, "minions", facts->minions);
    write_flag(&page, "target_visible", facts->target_visible);
    write_flag(&page, "line_of_sight", facts->line_of_sight);
    write_flag(&page, "target_in_range", facts->target_in_range);
    write_flag(&page, "target_near", facts->target_near);
    write_flag(&page, "target_health_low", facts->target_health_low);
    write_flag(&page, "attack_ready", facts->attack_ready);
    write_flag(&page, "waiting_for_token", facts->waiting_for_token);
    write_flag(&page, "has_lead", facts->has_lead);
    write_flag(&page, "health_low", facts->health_low);
    write_heading(&page, "Its brain, its controllers now, and its state");
    write_parts(&page, enemy);
}

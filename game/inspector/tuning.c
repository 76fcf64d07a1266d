/* A slider for each setting of the enemy's archetype. */
#include "panels.h"

static const float ROW_HEIGHT = 21;
static const float INDENT = 10;

typedef struct sheet {
    inspector *self;
    const char *archetype;
    box area;
    int row; /* counted from the first that is shown */
    bool has_change;
    poke change;
    const char *help;
} sheet;

/* A setting's own range can be vast, so a slider covers the usual, or a little past its value. */
static float reach_of(const foe_setting *row, float value)
{
    static const float usual[] = {
        [FOE_UNIT_NUMBER] = 2,  [FOE_UNIT_FRACTION] = 1,  [FOE_UNIT_HEALTH] = 100,
        [FOE_UNIT_SECONDS] = 2, [FOE_UNIT_DEGREES] = 360, [FOE_UNIT_LENGTH] = 200,
        [FOE_UNIT_SPEED] = 400, [FOE_UNIT_COUNT] = 10,
    };
    float reach = usual[row->unit];
    while (reach < 1.25f * fabsf(value))
        reach *= 2;
    return reach;
}

static bool offer_setting(sheet *page, const outline_entry *entry, box place, float *value)
{
    inspector *self = page->self;
    const foe_setting *row = entry->row;
    char label[LETTERING_LONGEST];
    SDL_snprintf(label, sizeof label, "%s%s", row->name,
                 export_is_tuned(self->match, page->archetype, entry->path) ? "  (tuned)" : "");
    if (row->unit == FOE_UNIT_FLAG) {
        const bool is_on = *value != 0;
        *value = is_on ? 0 : 1;
        return widgets_button(self->ui, place, label, is_on ? "true" : "false", is_on);
    }

    /* The range holds still for as long as the slider is held. */
    float share = 0;
    const bool is_held = widgets_dragged(self->ui, place, &share);
    if (is_held && controls_pressed(self->ui->controls, ACTION_CLICK))
        self->held_range = reach_of(row, *value);
    const float reach = is_held ? self->held_range : reach_of(row, *value);
    const float before = *value;
    widgets_slider(self->ui, place, label, value, foe_max(row->min, before < 0 ? -reach : 0),
                   foe_min(row->max, reach));
    *value = row->unit == FOE_UNIT_COUNT ? roundf(*value) : *value;
    return *value != before;
}

static void present_entry(const outline_entry *entry, void *context)
{
    sheet *page = context;
    const float indent = INDENT * (float)entry->depth;
    const box place = {page->area.x + indent, page->area.y + ROW_HEIGHT * (float)page->row,
                       page->area.width - indent, ROW_HEIGHT - 2};
    const bool is_shown =
        page->row >= 0 && place.y + ROW_HEIGHT <= page->area.y + page->area.height;
    page->row++;
    if (!is_shown)
        return;

    float value = entry->value.number;
    if (entry->row && widgets_hover(page->self->ui, place))
        page->help = entry->row->help;
    if (!entry->row || entry->row->unit == FOE_UNIT_NAME) {
        panel_text(page->self, foe_xy(place.x, box_middle(place).y), place.width,
                   entry->row || entry->value.text ? COLOR_FAINT : COLOR_GOLD, "%s: %s",
                   entry->keys[entry->depth], entry->value.text ? entry->value.text : "");
    } else if (offer_setting(page, entry, place, &value)) {
        page->change = poke_named((poke){POKE_TUNE, .number = value}, page->archetype, entry->path);
        page->has_change = true;
    }
}

void panel_tune(inspector *self, const foe_enemy *enemy, box area)
{
    const foe_world *world = panel_world(self);
    const foe_archetype_id archetype = foe_archetype_of(enemy);
    const box list = {area.x, area.y, area.width, area.height - 64};
    sheet page = {self, .archetype = foe_archetype_name(world, archetype)};
    outline_visit(world, archetype, NULL, present_entry, &page);
    page.row = -panel_scroll(self, list, page.row, ROW_HEIGHT);
    page.area = list;
    outline_visit(world, archetype, NULL, present_entry, &page);

    canvas_paragraph(self->ui->canvas, foe_xy(area.x, list.y + list.height + 2), area.width,
                     TEXT_SMALL, solid(COLOR_FAINT),
                     page.help ? page.help
                               : "A change reaches every enemy of this archetype at once.");
    if (page.has_change)
        match_poke(self->match, page.change);
    if (export_is_tuned(self->match, page.archetype, NULL) &&
        widgets_button(self->ui, (box){area.x, area.y + area.height - 26, area.width, 26},
                       "Save the tuning as a new archetype file", "", true)) {
        self->news = export_tuning(self->match, archetype);
        self->has_news = true;
    }
}

#include "cues.h"

#include "stimuli.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const cast_names[FOE_CAST_SIZE] = {
    "FOE_NO_ID", "foe_id_of(foe_rig_enemy(rig))", "foe_rig_target(rig)", "rival", "ally",
    "other_ally"};

void foe_cast_spawn(foe_rig *rig, foe_id cast[FOE_CAST_SIZE])
{
    cast[FOE_AS_NOBODY] = FOE_NO_ID;
    cast[FOE_AS_ITSELF] = rig->enemy;
    cast[FOE_AS_TARGET] = rig->target;
    for (int part = FOE_AS_RIVAL; part < FOE_CAST_SIZE; part++)
        cast[part] =
            foe_rig_add_actor(rig, part == FOE_AS_RIVAL ? FOE_RELATION_HOSTILE : FOE_RELATION_ALLY);
}

void foe_cast_write(const foe_cue *cues, size_t count, foe_text *text)
{
    for (foe_part_played part = FOE_AS_RIVAL; part < FOE_CAST_SIZE; part++) {
        bool is_named = false;
        for (size_t i = 0; i < count; i++)
            is_named = is_named || (cues[i].kind != FOE_CUE_NONE && cues[i].who == part);
        if (is_named)
            foe_text_add(text, "    const foe_id %s = foe_rig_add_actor(rig, FOE_RELATION_%s);\n",
                         cast_names[part], part == FOE_AS_RIVAL ? "HOSTILE" : "ALLY");
    }
}

void foe_cue_perform(const foe_cue *cue, foe_rig *rig, const foe_id *cast)
{
    foe_event event = cue->event;
    event.source = cast[cue->who];
    switch (cue->kind) {
    case FOE_CUE_NONE:
        break;
    case FOE_CUE_POST:
        foe_rig_post(rig, event);
        break;
    case FOE_CUE_HURT:
        foe_rig_hurt(rig,
                     (foe_hit){event.amount, event.source, event.attack, .staggers = cue->flag});
        break;
    case FOE_CUE_SIGHTING:
        (cue->flag ? foe_rig_set_blocked_distance : foe_rig_set_distance)(rig, event.amount);
        break;
    case FOE_CUE_HEALTH:
        foe_rig_set_actor_health(rig, event.source, event.amount);
        break;
    case FOE_CUE_ALLIES:
        foe_rig_set_fact(rig, allies_near, (uint16_t)event.amount);
        break;
    case FOE_CUE_MINIONS:
        foe_rig_set_fact(rig, minions, (uint16_t)event.amount);
        break;
    case FOE_CUE_AWARENESS:
        foe_rig_set_fact(rig, awareness, event.amount);
        break;
    case FOE_CUE_HOLD_TOKEN:
        foe_rig_hold_token(rig);
        break;
    case FOE_CUE_GRANT_TOKEN:
        foe_rig_grant_token(rig);
        break;
    case FOE_CUE_KILL:
        foe_rig_kill(rig, event.source);
        break;
    case FOE_CUE_FORCE:
        foe_rig_force(rig, event.state->name, event.attack);
        break;
    case FOE_CUE_REVIVE:
        foe_rig_revive(rig);
        break;
    case FOE_CUE_TUNE:
        foe_rig_tune(rig, cue->archetype, cue->setting, event.amount);
        break;
    }
}

/* With the fewest digits that give the same float, and a point whatever the locale. */
static void write_number(foe_text *text, const char *before, float number)
{
    enum { MOST_DIGITS = 9 };
    char digits[sizeof "-1.23456789e+38"] = "";
    for (int count = 6; count <= MOST_DIGITS; count++) {
        (void)snprintf(digits, sizeof digits, "%.*g", count, (double)number);
        if (strtof(digits, NULL) == number)
            break;
    }
    digits[strcspn(digits, ",")] = strchr(digits, ',') ? '.' : '\0';
    foe_text_add(text, "%s%s%s", before, digits, strpbrk(digits, ".e") ? "f" : "");
}

static void write_name(foe_text *text, const char *before, const char *name)
{
    foe_text_add(text, "%s%s", before, name ? "" : "NULL");
    if (name)
        foe_text_add_literal(text, name);
}

static void write_vector(foe_text *text, const char *field, foe_vec3 vector)
{
    if (vector.x == 0 && vector.y == 0 && vector.z == 0)
        return;
    foe_text_add(text, ", .%s = ", field);
    write_number(text, "{", vector.x);
    write_number(text, ", ", vector.y);
    write_number(text, ", ", vector.z);
    foe_text_add(text, "}");
}

static void write_fields(const foe_cue *cue, foe_text *text)
{
    static const unsigned char no_data[FOE_EVENT_DATA_SIZE];
    static const char *const phases[] = {"NONE", "WINDUP", "ACTIVE", "RECOVERY"};
    const foe_event *event = &cue->event;
    if (cue->who != FOE_AS_NOBODY)
        foe_text_add(text, ", .source = %s", cast_names[cue->who]);
    if (event->attack)
        write_name(text, ", .attack = ", event->attack);
    if (cue->kind == FOE_CUE_HURT)
        return;

    if (event->amount != 0)
        write_number(text, ", .amount = ", event->amount);
    if (event->tag != 0)
        foe_text_add(text, ", .tag = %ld", (long)event->tag);
    if (event->phase != FOE_PHASE_NONE)
        foe_text_add(text, ", .phase = FOE_PHASE_%s", phases[event->phase]);
    if (event->failed)
        foe_text_add(text, ", .failed = true");
    write_vector(text, "point", event->point);
    write_vector(text, "direction", event->direction);
    if (memcmp(event->data, no_data, sizeof no_data) == 0)
        return;
    for (int i = 0; i < FOE_EVENT_DATA_SIZE; i++)
        foe_text_add(text, "%s%d", i == 0 ? ", .data = {" : ", ", event->data[i]);
    foe_text_add(text, "}");
}

static void write_post(const foe_cue *cue, foe_text *text)
{
    foe_text fields = {0};
    write_fields(cue, &fields);
    foe_text_add(text, "%s", fields.length > 0 ? "post(rig, (foe_event){.type = " : "send(rig, ");
    foe_stimulus_write_type(cue->event.type, text);
    foe_text_add(text, "%s%s", foe_text_read(&fields), fields.length > 0 ? "}" : "");
    foe_text_free(&fields);
}

static void write_health(const foe_cue *cue, foe_text *text)
{
    if (cue->who > FOE_AS_TARGET)
        foe_text_add(text, "set_health_of(rig, %s", cast_names[cue->who]);
    else
        foe_text_add(text, "set_%shealth(rig", cue->who == FOE_AS_TARGET ? "target_" : "");
    write_number(text, ", ", cue->event.amount);
}

void foe_cue_write(const foe_cue *cue, foe_text *text)
{
    static const char *const openings[] = {
        [FOE_CUE_ALLIES] = "set_fact(rig, allies_near, ",
        [FOE_CUE_MINIONS] = "set_fact(rig, minions, ",
        [FOE_CUE_AWARENESS] = "set_fact(rig, awareness, ",
        [FOE_CUE_HOLD_TOKEN] = "hold_token(rig",
        [FOE_CUE_GRANT_TOKEN] = "grant_token(rig",
        [FOE_CUE_REVIVE] = "revive(rig",
    };
    const float amount = cue->event.amount;
    foe_text_add(text, "    foe_rig_");
    if (cue->kind == FOE_CUE_POST) {
        write_post(cue, text);
    } else if (cue->kind == FOE_CUE_HURT) {
        write_number(text, "hurt(rig, (foe_hit){.amount = ", amount);
        write_fields(cue, text);
        foe_text_add(text, "%s}", cue->flag ? ", .staggers = true" : "");
    } else if (cue->kind == FOE_CUE_SIGHTING) {
        write_number(text, cue->flag ? "set_blocked_distance(rig, " : "set_distance(rig, ", amount);
    } else if (cue->kind == FOE_CUE_HEALTH) {
        write_health(cue, text);
    } else if (cue->kind >= FOE_CUE_ALLIES && cue->kind <= FOE_CUE_AWARENESS) {
        write_number(text, openings[cue->kind], amount);
    } else if (cue->kind == FOE_CUE_KILL) {
        foe_text_add(text, "kill(rig, %s", cast_names[cue->who]);
    } else if (cue->kind == FOE_CUE_FORCE) {
        write_name(text, "force(rig, ", cue->event.state->name);
        write_name(text, ", ", cue->event.attack);
    } else if (cue->kind == FOE_CUE_TUNE) {
        write_name(text, "tune(rig, ", cue->archetype);
        write_name(text, ", ", cue->setting);
        write_number(text, ", ", amount);
    } else {
        foe_text_add(text, "%s", openings[cue->kind]);
    }
    foe_text_add(text, ");\n");
}

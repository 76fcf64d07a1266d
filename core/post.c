/* The ways in which the game, systems and brains put an event on the bus. */
#include "raise.h"

#include <math.h>
#include <string.h>

static const foe_audience nobody_else = {0};

bool foe_is_finite(foe_vec3 vector)
{
    return isfinite(vector.x) && isfinite(vector.y) && isfinite(vector.z);
}

foe_result foe_bus_name_attack(foe_world *world, const char *name, uint16_t *code)
{
    *code = foe_names_find(&world->names, name);
    if (!name || *code != FOE_NO_NAME)
        return FOE_OK;
    return foe_report_error(world, FOE_ERROR_NOT_FOUND,
                            "no archetype has an attack named \"%s\"; leave .attack null, and "
                            "tell your own attacks apart by .tag",
                            name);
}

static bool is_about_a_state(uint8_t type)
{
    return type == FOE_ON_STATE_ENTERED || type == FOE_ON_STATE_EXITED ||
           type == FOE_ON_STATE_FINISHED || type == FOE_ON_ATTACK_PHASE ||
           type == FOE_ON_ATTACK_CANCELLED;
}

/* A posted event about a state means the entry that is running now, not at its delivery. */
FOE_INLINE foe_letter address(foe_id id, const foe_enemy *to, uint8_t type, foe_entry entry)
{
    /* Stock news of anything but a state holds whatever state the enemy is in by then. */
    const bool may_expire = is_about_a_state(type) || type >= FOE_STOCK_EVENTS_END;
    foe_letter letter = {id, may_expire ? entry : 0, .type = type, .marks = FOE_MARK_POSTED};
    if (FOE_RARELY(to && is_about_a_state(type))) {
        letter.entry = entry ? entry : to->entry;
        letter.detail = to->state;
        letter.marks |= FOE_DETAIL_STATE;
    }
    return letter;
}

/*
 * A post by an enemy's brain or controller becomes the cause of the event. Returns the cause from
 * before.
 */
FOE_APART static foe_cause trace_post(foe_world *world, foe_id poster, const foe_enemy *to,
                                      const foe_event_type *type)
{
    if (!poster)
        return world->trace.cause;
    foe_trace_record *record = foe_trace_add(world, poster, FOE_TRACE_POST);
    const char *other = to ? "another" : "many";
    record->event = type;
    record->name = world->trace.controlled == poster ? "a controller" : NULL;
    record->note = to && to->id == poster ? "itself" : other;
    return foe_trace_blame_latest(world);
}

/* Queues a letter that has been checked, and its parcel if it has one. */
FOE_INLINE void dispatch(foe_world *world, foe_id poster, const foe_enemy *to, foe_letter letter,
                         const foe_parcel *parcel)
{
    const foe_cause cause =
        foe_is_tracing(world)
            ? trace_post(world, poster, to, world->event_types.descriptors[letter.type])
            : 0;
    if (parcel)
        foe_bus_push_parcel(world, letter, parcel);
    else
        foe_push(world, letter);
    if (foe_is_tracing(world))
        foe_trace_blame(world, cause);
}

static bool needs_parcel(const foe_event *event)
{
    static const unsigned char blank[offsetof(foe_event, data) + FOE_EVENT_DATA_SIZE];
    const size_t start = offsetof(foe_event, source);
    return event->attack ||
           memcmp((const unsigned char *)event + start, blank, sizeof blank - start) != 0;
}

static foe_result post_event(foe_world *world, foe_id poster, foe_id id, const foe_enemy *to,
                             const foe_event *event, foe_audience audience)
{
    const uint8_t type = foe_code_for_event_type(world, event->type);
    if (type == FOE_NO_CODE)
        return FOE_ERROR_INVALID;
    if ((unsigned)event->phase > FOE_PHASE_RECOVERY)
        return foe_errors_invalid(world, event->type->name, "the event's phase is no foe_phase");

    foe_letter letter = address(id, to, type, event->entry);
    letter.marks |= (uint8_t)(event->phase << FOE_MARK_PHASE_SHIFT);
    letter.marks |= event->failed ? FOE_MARK_FAILED : 0;
    if (to && !needs_parcel(event)) {
        dispatch(world, poster, to, letter, NULL);
        return FOE_OK;
    }

    if (!isfinite(event->amount) || !foe_is_finite(event->point) ||
        !foe_is_finite(event->direction))
        return foe_errors_invalid(world, event->type->name,
                                  "the event's amount, point and direction must be finite");
    foe_parcel parcel = {
        .source = event->source,
        .amount = event->amount,
        .tag = event->tag,
        .point = event->point,
        .direction = event->direction,
        .audience = audience,
    };
    memcpy(parcel.data, event->data, sizeof parcel.data);
    const foe_result named = foe_bus_name_attack(world, event->attack, &parcel.attack);
    if (named == FOE_OK)
        dispatch(world, poster, to, letter, &parcel);
    return named;
}

/* Null for a stale id. As a rule, this does not touch the record. */
FOE_INLINE const foe_enemy *addressee(const foe_world *world, foe_id id)
{
    const bool is_there = world && foe_actors_has(&world->actors, id);
    return FOE_RARELY(!is_there) ? NULL : &world->actors.records[foe_slot_of(id)];
}

FOE_APART static foe_result post_to_one(foe_world *world, foe_id id, const foe_event *event,
                                        const char *call)
{
    const foe_enemy *actor = addressee(world, id);
    if (!actor)
        return foe_errors_stale(world, call);
    const foe_result admitted = foe_bus_admit_post(world);
    return admitted == FOE_OK
               ? post_event(world, world->trace.controlled, id, actor, event, nobody_else)
               : admitted;
}

foe_result foe_post(foe_world *world, foe_id id, foe_event event)
{
    return post_to_one(world, id, &event, __func__);
}

FOE_APART static foe_result send_as_post(foe_world *world, foe_id id, const foe_event_type *type)
{
    return post_to_one(world, id, &(foe_event){.type = type}, "foe_send");
}

/* With nothing to report, allocate or trace, this calls nothing. */
FOE_HOT foe_result foe_send(foe_world *world, foe_id id, const foe_event_type *type)
{
    const foe_enemy *actor = addressee(world, id);
    const uint8_t code = actor ? foe_registry_find(&world->event_types, type) : FOE_NO_CODE;
    if (FOE_RARELY(code == FOE_NO_CODE || world->bus.posts >= world->def.max_posts ||
                   !foe_bus_has_room(&world->bus) || foe_is_tracing(world)))
        return send_as_post(world, id, type);
    world->bus.posts++;
    foe_queue_add(&world->bus.queue, address(id, actor, code, 0));
    return FOE_OK;
}

static foe_result post_to_many(foe_world *world, foe_id poster, const foe_event *event,
                               foe_audience audience)
{
    if (!(audience.radius >= 0))
        return foe_errors_invalid(world, "posting to those nearby", "the radius must be 0 or more");
    if (isfinite(audience.radius) && !world->systems.locator && !audience.around_source)
        return foe_report_error(world, FOE_ERROR_NOT_FOUND,
                                "foe_post_nearby: nothing in this world knows who is near; add the "
                                "stock systems, or a system with a locate hook");
    return post_event(world, poster, FOE_NO_ID, NULL, event, audience);
}

static foe_result broadcast(foe_world *world, const foe_event *event, foe_audience audience)
{
    const foe_result admitted = world ? foe_bus_admit_post(world) : FOE_ERROR_INVALID;
    return admitted == FOE_OK ? post_to_many(world, world->trace.controlled, event, audience)
                              : admitted;
}

foe_result foe_post_to_all(foe_world *world, foe_event event)
{
    return broadcast(world, &event, (foe_audience){.radius = INFINITY});
}

foe_result foe_post_to_team(foe_world *world, foe_team team, foe_event event)
{
    const foe_audience audience = {.radius = INFINITY, .team = team, .team_only = true};
    return broadcast(world, &event, audience);
}

foe_result foe_post_nearby(foe_world *world, float radius, foe_event event)
{
    return broadcast(world, &event, (foe_audience){.radius = radius});
}

foe_result foe_tell_self(foe_enemy *self, foe_event event)
{
    if (!foe_is_enemy(self))
        return foe_absent(self, __func__);
    foe_world *world = foe_world_of(self);
    const foe_result admitted = foe_admit_action(world, self, NULL);
    return admitted == FOE_OK ? post_event(world, self->id, self->id, self, &event, nobody_else)
                              : admitted;
}

foe_result foe_tell_allies(foe_enemy *self, float radius, foe_event event)
{
    if (!foe_is_enemy(self))
        return foe_absent(self, __func__);
    foe_world *world = foe_world_of(self);
    const foe_audience allies = {
        .radius = radius,
        .team = foe_get_team(world, self->id),
        .team_only = true,
        .around_source = true,
    };
    event.source = self->id;
    const foe_result admitted = foe_admit_action(world, self, NULL);
    return admitted == FOE_OK ? post_to_many(world, self->id, &event, allies) : admitted;
}

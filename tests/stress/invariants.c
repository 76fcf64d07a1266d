#include "invariants.h"

#include "../../core/world.h"
#include "stress.h"

#include <foe/space.h>

static bool is_due_later(const foe_world *world, uint32_t deadline)
{
    return deadline != FOE_UNARMED && deadline - world->tick - 1 < UINT32_MAX / 2;
}

static int weight_for(const foe_world *world, const foe_enemy *enemy, int attack)
{
    const int weight = foe_archetype_for(world, enemy)->attacks[attack].def.tokens;
    const int pool = foe_get_tokens(world, enemy->facts.target).size;
    if (!enemy->facts.target)
        return 0;
    return pool > 0 && pool < weight ? pool : weight;
}

/* Rules 3, 5, 9, 13 and 14. */
static void check_state(const foe_world *world, const foe_enemy *enemy)
{
    const foe_state *state = foe_state_of(enemy);
    const bool is_attacking = state == FOE_STATE_ATTACK && !enemy->finished;
    REQUIRE(state != NULL);
    REQUIRE(enemy->dead == (state == FOE_STATE_DEAD));
    REQUIRE(enemy->committed == (enemy->dead || (state->committed && !enemy->finished)));
    REQUIRE(is_attacking == (enemy->phase != FOE_PHASE_NONE));
    REQUIRE(enemy->deadline == FOE_UNARMED ? !is_attacking : is_due_later(world, enemy->deadline));
    REQUIRE(!enemy->finished || enemy->deadline == FOE_UNARMED);
    REQUIRE(enemy->actions == 0 && !enemy->ready_queued && !enemy->newborn && !enemy->dying);
}

/* Rules 12 and 15. */
static void check_readiness(const foe_world *world, const foe_enemy *enemy)
{
    const foe_facts *facts = &enemy->facts;
    const uint32_t *deadlines = world->timers.deadlines[foe_slot(enemy)];
    const uint32_t *cooldowns =
        foe_memories_at(&world->memories, FOE_MEMORY_COOLDOWNS, foe_slot(enemy));
    const bool is_free = facts->target_visible && !enemy->committed;
    const unsigned wanted = is_free ? enemy->in_range & ~(unsigned)enemy->cooling : 0;
    REQUIRE(facts->attack_ready == (enemy->ready != 0));
    REQUIRE(facts->target_in_range == (enemy->in_range != 0));
    REQUIRE(!facts->target || foe_exists(world, facts->target));
    REQUIRE(!facts->waiting_for_token || (wanted != enemy->ready && enemy->tokens == 0));
    REQUIRE(wanted == enemy->ready || enemy->tokens > 0 || facts->waiting_for_token);
    REQUIRE(enemy->tokens == 0 || enemy->phase != FOE_PHASE_NONE ||
            (enemy->ready && is_due_later(world, deadlines[FOE_TIMER_OFFER])));

    for (int attack = 0; attack < foe_archetype_for(world, enemy)->attack_count; attack++) {
        const bool is_paid_for = weight_for(world, enemy, attack) <= enemy->tokens;
        REQUIRE((enemy->ready >> attack & 1) == ((wanted >> attack & 1) && is_paid_for));
        REQUIRE((enemy->cooling >> attack & 1) == is_due_later(world, cooldowns[attack]));
    }
}

/* Rule 15: what is lent is held, and nothing lies free that the first in line could use. */
static void check_pool(const foe_world *world, const foe_enemy *actor)
{
    const foe_token_pool pool = foe_get_tokens(world, actor->id);
    int held = 0;
    int waiting = 0;
    int minions = 0;
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(world, id));) {
        const foe_enemy *other = foe_actor_at(world, id);
        held += world->tokens.purses[foe_slot_of(id)].lender == actor->id ? other->tokens : 0;
        waiting += other->facts.waiting_for_token && other->facts.target == actor->id;
        minions += foe_get_owner(world, id) == actor->id && !other->dead;
    }
    REQUIRE(pool.lent == held && minions == actor->facts.minions);

    const foe_line_node *lines = world->tokens.lines;
    const uint32_t first = lines[foe_slot(actor)].first;
    for (uint32_t at = first; at; at = lines[at - 1].next)
        waiting--;
    REQUIRE(waiting == 0);

    const foe_enemy *front = first ? &world->actors.records[first - 1] : NULL;
    for (int attack = 0; front && attack < FOE_MAX_ATTACKS; attack++)
        if ((front->in_range & ~front->cooling & ~front->ready) >> attack & 1)
            REQUIRE(weight_for(world, front, attack) > pool.size - pool.lent);
}

void check_invariants(foe_world *world)
{
    REQUIRE(foe_queue_is_empty(&world->bus.queue) && world->callback_depth == 0);
    for (foe_id id = FOE_NO_ID; (id = foe_next_actor(world, id));) {
        const foe_enemy *actor = foe_actor_at(world, id);
        const foe_health health = foe_get_health(world, id);
        const foe_body *body = foe_get_body(world, id);
        REQUIRE(health.current >= 0 && health.current <= health.max);
        REQUIRE(!actor->dead || health.current == 0);
        REQUIRE(!body ||
                (foe_is_finite(foe_to_vec3(body->position)) &&
                 foe_is_finite(foe_to_vec3(body->velocity)) &&
                 fabsf(foe_length(body->facing) - 1) < 0.001f && body->is_alive == !actor->dead));
        check_pool(world, actor);
        if (actor->archetype) {
            check_state(world, actor);
            check_readiness(world, actor);
        }
    }
}

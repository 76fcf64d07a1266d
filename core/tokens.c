#include "attacks.h"
#include "raise.h"

bool foe_tokens_init(foe_world *world)
{
    world->tokens.purses = foe_allocate_column(world, sizeof(foe_purse));
    world->tokens.lines = foe_allocate_column(world, sizeof(foe_line_node));
    return world->tokens.purses && world->tokens.lines;
}

static foe_purse *purse_of(const foe_world *world, foe_id id)
{
    return &world->tokens.purses[foe_slot_of(id)];
}

/* An attack heavier than the pool takes the whole pool, so that it starves nobody. */
static int weight_of(const foe_world *world, const foe_enemy *enemy, int attack)
{
    const int weight = foe_archetype_for(world, enemy)->attacks[attack].def.tokens;
    if (weight == 0 || !enemy->facts.target)
        return 0;
    const int size = purse_of(world, enemy->facts.target)->size;
    return size > 0 && size < weight ? size : weight;
}

/* What the enemy holds of its present target's tokens. */
static int held_of_target(const foe_world *world, const foe_enemy *enemy)
{
    const bool holds = enemy->tokens && purse_of(world, enemy->id)->lender == enemy->facts.target;
    return holds ? enemy->tokens : 0;
}

/* The most that the enemy may hold: what it has, and what is free if it is its turn. */
static int within_reach(const foe_world *world, const foe_enemy *enemy)
{
    if (!enemy->facts.target)
        return 0;
    const foe_purse *pool = purse_of(world, enemy->facts.target);
    const uint32_t first = world->tokens.lines[foe_slot_of(enemy->facts.target)].first;
    const bool is_its_turn = first == 0 || first - 1 == foe_slot(enemy);
    const int spare = pool->size - pool->lent;
    return held_of_target(world, enemy) + (is_its_turn && spare > 0 ? spare : 0);
}

static void set_waiting(foe_world *world, foe_enemy *enemy, bool waiting)
{
    if (enemy->facts.waiting_for_token == waiting)
        return;
    enemy->facts.waiting_for_token = waiting;
    if (waiting)
        foe_line_join(world->tokens.lines, foe_slot_of(enemy->facts.target), foe_slot(enemy));
    else
        foe_line_leave(world->tokens.lines, foe_slot_of(enemy->facts.target), foe_slot(enemy));
}

/* Returns the lender. */
static foe_id give_back(foe_world *world, foe_enemy *enemy)
{
    if (enemy->tokens == 0)
        return FOE_NO_ID;
    foe_purse *purse = purse_of(world, enemy->id);
    const foe_id lender = purse->lender;
    if (foe_exists(world, lender))
        purse_of(world, lender)->lent -= enemy->tokens;
    purse->lender = FOE_NO_ID;
    enemy->tokens = 0;
    return lender;
}

static void borrow(foe_world *world, foe_enemy *enemy, int weight)
{
    if (weight == 0)
        return;
    purse_of(world, enemy->facts.target)->lent += weight;
    purse_of(world, enemy->id)->lender = enemy->facts.target;
    enemy->tokens = (uint8_t)weight;
}

uint8_t foe_tokens_settle(foe_world *world, foe_enemy *enemy, uint8_t wanted)
{
    const int reach = within_reach(world, enemy);
    uint8_t affordable = 0;
    int heaviest = 0;
    for (int attack = 0; wanted >> attack; attack++) {
        const int weight = weight_of(world, enemy, attack);
        if ((wanted >> attack & 1) && weight <= reach) {
            affordable |= (uint8_t)(1U << attack);
            heaviest = weight > heaviest ? weight : heaviest;
        }
    }

    if (heaviest != enemy->tokens) {
        if (enemy->tokens == 0)
            foe_timers_arm(world, enemy, FOE_TIMER_OFFER, FOE_OFFER_TICKS);
        give_back(world, enemy);
        borrow(world, enemy, heaviest);
    }
    set_waiting(world, enemy, heaviest == 0 && affordable != wanted);
    return affordable;
}

FOE_APART void foe_tokens_serve(foe_world *world, foe_id lender)
{
    if (!foe_exists(world, lender))
        return;
    const foe_line_node *line = &world->tokens.lines[foe_slot_of(lender)];
    for (uint32_t served = 0; line->first != 0 && line->first != served;) {
        served = line->first;
        foe_attacks_settle(world, &world->actors.records[served - 1]);
    }
}

bool foe_tokens_can_afford(const foe_world *world, const foe_enemy *enemy, int attack)
{
    const int weight = weight_of(world, enemy, attack);
    return weight == 0 || weight <= within_reach(world, enemy);
}

void foe_tokens_hold(foe_world *world, foe_enemy *enemy, int attack)
{
    const int weight = weight_of(world, enemy, attack);
    if (weight == 0 && enemy->tokens == 0 && !enemy->facts.waiting_for_token)
        return;
    set_waiting(world, enemy, false);
    const foe_id lender = give_back(world, enemy);
    borrow(world, enemy, weight);
    foe_tokens_serve(world, lender);
    foe_tokens_serve(world, enemy->facts.target);
}

void foe_tokens_release(foe_world *world, foe_enemy *enemy)
{
    if (enemy->tokens > 0)
        foe_tokens_serve(world, give_back(world, enemy));
}

void foe_tokens_stand_down(foe_world *world, foe_enemy *enemy)
{
    set_waiting(world, enemy, false);
    if (enemy->phase == FOE_PHASE_NONE)
        give_back(world, enemy);
    foe_tokens_serve(world, enemy->facts.target);
}

FOE_APART void foe_tokens_expire_offer(foe_world *world, foe_enemy *enemy)
{
    if (enemy->tokens == 0 || enemy->phase != FOE_PHASE_NONE)
        return;
    if (world->tokens.lines[foe_slot_of(enemy->facts.target)].first == 0) {
        foe_timers_arm(world, enemy, FOE_TIMER_OFFER, FOE_OFFER_TICKS);
        return;
    }
    /* To the back of the line, so that the token passes on even if the front needs more. */
    set_waiting(world, enemy, true);
    foe_tokens_release(world, enemy);
    foe_attacks_refresh(world, enemy);
}

foe_token_pool foe_get_tokens(const foe_world *world, foe_id id)
{
    if (!foe_exists(world, id))
        return (foe_token_pool){0};
    const foe_purse *pool = purse_of(world, id);
    return (foe_token_pool){pool->size, pool->lent,
                            world->tokens.lines[foe_slot_of(id)].first != 0};
}

foe_result foe_set_tokens(foe_world *world, foe_id id, int size)
{
    const foe_enemy *actor = foe_actor_at(world, id);
    if (!actor)
        return foe_errors_stale(world, __func__);
    if (size < 0 || size > FOE_MAX_POOL)
        return foe_report_error(world, FOE_ERROR_INVALID, "%s: size is %d; give 0 to %d", __func__,
                                size, FOE_MAX_POOL);
    foe_result result = foe_bus_admit_post(world);
    if (result == FOE_OK)
        result = foe_bus_make_room(world, foe_targets_count_followers(world, actor));
    if (result == FOE_OK)
        foe_tokens_resize(world, actor, size);
    return result;
}

void foe_tokens_resize(foe_world *world, const foe_enemy *actor, int size)
{
    foe_purse *pool = purse_of(world, actor->id);
    if (pool->size == size)
        return;
    pool->size = size;

    /* Weights depend on the pool's size, so every offer is taken back and made again. */
    const foe_line_node *followers = world->targets.followers;
    for (uint32_t at = followers[foe_slot(actor)].first; at; at = followers[at - 1].next) {
        foe_enemy *follower = &world->actors.records[at - 1];
        if (follower->tokens > 0 && !foe_tokens_in_use(&world->tokens, follower)) {
            give_back(world, follower);
            foe_attacks_settle(world, follower);
        }
    }
    foe_tokens_serve(world, actor->id);
}

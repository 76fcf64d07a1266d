/* Each actor's pool of tokens, and the line of enemies that wait for them. */
#ifndef FOE_CORE_TOKENS_H
#define FOE_CORE_TOKENS_H

#include "actors.h"
#include "lines.h"

enum { FOE_MAX_TOKEN_WEIGHT = 16, FOE_MAX_POOL = 1000000, FOE_OFFER_TICKS = 2 };

typedef struct foe_purse {
    foe_id lender; /* whose tokens this actor holds, which need not be its target any more */
    int32_t size, lent;
} foe_purse;

typedef struct foe_tokens {
    foe_purse *purses;
    foe_line_node *lines;
    foe_id claimant; /* is on its way into Attack, with the tokens for it */
} foe_tokens;

/* Whether the enemy's tokens belong to an attack, and are not merely kept for one. */
static inline bool foe_tokens_in_use(const foe_tokens *tokens, const foe_enemy *enemy)
{
    return enemy->phase != FOE_PHASE_NONE || tokens->claimant == enemy->id;
}

bool foe_tokens_init(foe_world *world);

/*
 * For an enemy that is not attacking: takes, keeps, gives back or waits for tokens, to suit the
 * attacks that lack nothing else. Returns those that it can now afford. Call foe_tokens_serve
 * after.
 */
uint8_t foe_tokens_settle(foe_world *world, foe_enemy *enemy, uint8_t wanted);

/* Offers what is free in an actor's pool to the front of its line. */
void foe_tokens_serve(foe_world *world, foe_id lender);

/* Whether the enemy could have the tokens for an attack now, without jumping the line. */
bool foe_tokens_can_afford(const foe_world *world, const foe_enemy *enemy, int attack);

/* Leaves the enemy holding exactly what an attack that it can afford needs. */
void foe_tokens_hold(foe_world *world, foe_enemy *enemy, int attack);

/* Gives back what the enemy holds. */
void foe_tokens_release(foe_world *world, foe_enemy *enemy);

/* Leaves the line, and gives back a token that was only kept. Call before the target changes. */
void foe_tokens_stand_down(foe_world *world, foe_enemy *enemy);

void foe_tokens_expire_offer(foe_world *world, foe_enemy *enemy);
void foe_tokens_resize(foe_world *world, const foe_enemy *actor, int size);

#endif

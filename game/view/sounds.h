/* The arena's sounds, made at start-up. They listen to the bus. With no device, all is silent. */
#ifndef FOE_VIEW_SOUNDS_H
#define FOE_VIEW_SOUNDS_H

#include "../sim/fight.h"

#include <SDL_mixer.h>

typedef enum sound {
    SOUND_SWING,
    SOUND_SHOT,
    SOUND_ENEMY_SHOT,
    SOUND_DASH,
    SOUND_THROW,
    SOUND_CLATTER,
    SOUND_HIT,
    SOUND_HURT,
    SOUND_BLOCK,
    SOUND_PARRY,
    SOUND_DEATH,
    SOUND_WINDUP,
    SOUND_BOOM,
    SOUND_ROAR,
    SOUND_SUSPICION,
    SOUND_ALARM,
    SOUND_HEAL,
    SOUND_PELLET,
    SOUND_PRIZE,
    SOUND_WAVE,
    SOUND_LIFE_LOST,
    SOUND_LEVEL_OVER,
    SOUND_WON,
    SOUND_LOST,
    SOUND_TICK,
    SOUND_CHOICE,
    SOUND_COUNT
} sound;

typedef struct sounds {
    bool has_device;
    bool is_deaf; /* to the fight, for now */
    const fight *game;
    Mix_Chunk chunks[SOUND_COUNT];
    Uint64 played_at[SOUND_COUNT]; /* milliseconds */
} sounds;

void sounds_open(sounds *self);
void sounds_close(sounds *self);

/* From 0 to 1. */
void sounds_set_volume(const sounds *self, float volume);

/* The fight must not step once the sounds are closed. */
void sounds_listen(sounds *self, const fight *game);

void sounds_play(sounds *self, sound which);

#endif

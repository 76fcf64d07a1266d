#include "sounds.h"

#include "../sim/cues.h"
#include "synth.h"

/* A sound is not started again sooner than this, so that a crowd is no louder than a few. */
enum { CHANNELS = 24, BUFFER_SAMPLES = 512, LEAST_GAP_MS = 55 };

/* In pixels: nothing is heard from farther off. */
static const float EARSHOT = 750;

/* clang-format off */
static const recipe recipes[SOUND_COUNT] = {
    /*                    pitch  glide  seconds buzz  noise  loudness */
    [SOUND_SWING] =      {1500,  0.3f,  0.14f,  0,    1,     0.35f, {0}},
    [SOUND_SHOT] =       {980,   0.35f, 0.11f,  0.4f, 0.1f,  0.2f,  {0}},
    [SOUND_ENEMY_SHOT] = {520,   0.5f,  0.1f,   0.8f, 0.15f, 0.16f, {0}},
    [SOUND_DASH] =       {260,   4,     0.2f,   0,    0.9f,  0.35f, {0}},
    [SOUND_THROW] =      {420,   1.8f,  0.1f,   0,    0.5f,  0.2f,  {0}},
    [SOUND_CLATTER] =    {900,   0.7f,  0.05f,  0.3f, 0.6f,  0.4f,  {-3, -7}},
    [SOUND_HIT] =        {240,   0.3f,  0.12f,  0.6f, 0.45f, 0.5f,  {0}},
    [SOUND_HURT] =       {170,   0.35f, 0.26f,  1,    0.4f,  0.55f, {0}},
    [SOUND_BLOCK] =      {1250,  0.95f, 0.09f,  0.5f, 0.3f,  0.25f, {0}},
    [SOUND_PARRY] =      {1320,  1,     0.13f,  0.3f, 0.1f,  0.4f,  {7}},
    [SOUND_DEATH] =      {380,   0.15f, 0.34f,  0.7f, 0.55f, 0.45f, {0}},
    [SOUND_WINDUP] =     {190,   2.2f,  0.3f,   0.4f, 0.1f,  0.16f, {0}},
    [SOUND_BOOM] =       {95,    0.35f, 0.5f,   0.6f, 0.65f, 0.6f,  {0}},
    [SOUND_ROAR] =       {120,   0.45f, 1.2f,   1,    0.45f, 0.6f,  {0}},
    [SOUND_SUSPICION] =  {440,   1.4f,  0.2f,   0,    0,     0.25f, {0}},
    [SOUND_ALARM] =      {740,   1,     0.07f,  0.7f, 0,     0.17f, {7}},
    [SOUND_HEAL] =       {520,   1,     0.08f,  0,    0,     0.3f,  {4, 7, 12}},
    [SOUND_PELLET] =     {620,   1.3f,  0.05f,  0.2f, 0,     0.16f, {0}},
    [SOUND_PRIZE] =      {660,   1,     0.07f,  0.3f, 0,     0.3f,  {5, 9, 12, 17}},
    [SOUND_WAVE] =       {147,   1,     0.2f,   0.7f, 0.05f, 0.3f,  {3, 6}},
    [SOUND_LIFE_LOST] =  {392,   0.9f,  0.17f,  0.6f, 0,     0.35f, {-3, -6, -12}},
    [SOUND_LEVEL_OVER] = {392,   1,     0.14f,  0.4f, 0,     0.35f, {4, 7, 12}},
    [SOUND_WON] =        {392,   1,     0.2f,   0.4f, 0,     0.4f,  {7, 12, 16, 19}},
    [SOUND_LOST] =       {294,   0.92f, 0.3f,   0.7f, 0.05f, 0.4f,  {-2, -5, -7, -12}},
    [SOUND_TICK] =       {700,   1,     0.035f, 0.1f, 0,     0.16f, {0}},
    [SOUND_CHOICE] =     {590,   1,     0.06f,  0.2f, 0,     0.22f, {7}},
};
/* clang-format on */

void sounds_open(sounds *self)
{
    *self = (sounds){0};
    self->has_device =
        Mix_OpenAudioDevice(SYNTH_RATE, AUDIO_S16SYS, 2, BUFFER_SAMPLES, NULL, 0) == 0;
    if (!self->has_device)
        return;
    Mix_AllocateChannels(CHANNELS);
    for (int which = 0; which < SOUND_COUNT; which++) {
        Mix_Chunk *chunk = &self->chunks[which];
        chunk->abuf = (Uint8 *)synth_make(&recipes[which], &chunk->alen);
        chunk->volume = MIX_MAX_VOLUME;
    }
}

void sounds_close(sounds *self)
{
    if (self->has_device)
        Mix_CloseAudio();
    for (int which = 0; which < SOUND_COUNT; which++)
        SDL_free(self->chunks[which].abuf);
    *self = (sounds){0};
}

void sounds_set_volume(const sounds *self, float volume)
{
    if (self->has_device)
        Mix_Volume(-1, (int)(volume * MIX_MAX_VOLUME));
}

/* `offset` is from the player. */
static void play_from(sounds *self, sound which, foe_vec2 offset)
{
    const float loudness = 1 - foe_length(offset) / EARSHOT;
    const Uint64 now = SDL_GetTicks64() + LEAST_GAP_MS;
    if (!self->chunks[which].abuf || loudness <= 0 || now - self->played_at[which] < LEAST_GAP_MS)
        return;
    const int channel = Mix_GroupAvailable(-1);
    if (channel < 0)
        return;

    const float pan = offset.x / EARSHOT;
    self->played_at[which] = now;
    Mix_SetPanning(channel, (Uint8)(255 * loudness * foe_min(1 - pan, 1)),
                   (Uint8)(255 * loudness * foe_min(1 + pan, 1)));
    Mix_PlayChannel(channel, &self->chunks[which], 0);
}

void sounds_play(sounds *self, sound which)
{
    play_from(self, which, foe_xy(0, 0));
}

/* What each event sounds like, when the player is its subject and when another is. */
static const struct {
    const foe_event_type *type;
    sound players, others;
} plain_sounds[] = {
    {&cue_swung, SOUND_SWING, SOUND_COUNT},
    {&cue_dashed, SOUND_DASH, SOUND_COUNT},
    {&cue_threw, SOUND_THROW, SOUND_COUNT},
    {&cue_parried, SOUND_PARRY, SOUND_COUNT},
    {&cue_wave_called, SOUND_WAVE, SOUND_COUNT},
    {FOE_EVENT_SHOT_FIRED, SOUND_SHOT, SOUND_ENEMY_SHOT},
    {FOE_EVENT_DAMAGED, SOUND_HURT, SOUND_HIT},
    {FOE_EVENT_DIED, SOUND_BOOM, SOUND_DEATH},
    {FOE_EVENT_HEALED, SOUND_HEAL, SOUND_HEAL},
    {FOE_EVENT_ATTACK_BLOCKED, SOUND_BLOCK, SOUND_COUNT},
    {FOE_EVENT_SUSPICIOUS, SOUND_COUNT, SOUND_SUSPICION},
    {FOE_EVENT_TARGET_ACQUIRED, SOUND_COUNT, SOUND_ALARM},
};

static const foe_event_type *const telling_events[] = {
    &cue_picked_up, &cue_phase_changed, FOE_EVENT_NOISE_HEARD, FOE_EVENT_ATTACK_PHASE,
    FOE_EVENT_STATE_ENTERED};

static sound sound_of_attack(foe_world *world, const foe_event *event)
{
    const foe_strike *strike = foe_get_strike(world, event->subject);
    if (event->phase == FOE_PHASE_WINDUP)
        return SOUND_WINDUP;
    if (event->phase != FOE_PHASE_ACTIVE || !strike || strike->def.harmless)
        return SOUND_COUNT;
    if (strike->def.carries)
        return SOUND_DASH;
    return strike->def.reach > 1.5f * player_feel.swing_reach ? SOUND_BOOM : SOUND_SWING;
}

/* SOUND_COUNT for none. */
static sound sound_of(const sounds *self, const foe_event *event)
{
    static const sound of_phases[] = {SOUND_COUNT, SOUND_LIFE_LOST, SOUND_LEVEL_OVER, SOUND_WON,
                                      SOUND_LOST};
    foe_world *world = self->game->world;
    for (size_t i = 0; i < SDL_arraysize(plain_sounds); i++)
        if (plain_sounds[i].type == event->type)
            return event->subject == self->game->state->player.id ? plain_sounds[i].players
                                                                  : plain_sounds[i].others;
    if (event->type == &cue_picked_up)
        return event->tag == TILE_PELLET ? SOUND_PELLET : SOUND_PRIZE;
    if (event->type == &cue_phase_changed)
        return of_phases[event->tag];
    if (event->type == FOE_EVENT_NOISE_HEARD)
        return event->source ? SOUND_COUNT : SOUND_CLATTER;
    if (event->type == FOE_EVENT_ATTACK_PHASE)
        return sound_of_attack(world, event);

    const foe_archetype_id archetype = foe_archetype_of(foe_find(world, event->subject));
    const bool is_boss = archetype && self->game->roster.liveries[archetype].title[0] != '\0';
    return is_boss && event->state->invulnerable ? SOUND_ROAR : SOUND_COUNT;
}

static void hear(foe_world *world, const foe_event *event, void *context)
{
    sounds *self = context;
    const foe_body *hero = fight_player(self->game);
    const sound which = self->is_deaf || !hero ? SOUND_COUNT : sound_of(self, event);
    if (which == SOUND_COUNT)
        return;
    const foe_body *subject = foe_get_body(world, event->subject);
    const foe_vec2 place = subject ? subject->position : foe_to_vec2(event->point);
    play_from(self, which, foe_subtract(place, hero->position));
}

void sounds_listen(sounds *self, const fight *game)
{
    self->game = game;
    for (size_t i = 0; self->has_device && i < SDL_arraysize(plain_sounds); i++)
        foe_listen(game->world, plain_sounds[i].type, hear, self);
    for (size_t i = 0; self->has_device && i < SDL_arraysize(telling_events); i++)
        foe_listen(game->world, telling_events[i], hear, self);
}

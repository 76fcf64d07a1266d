#include "synth.h"

#include "../sim/dice.h"

#include <math.h>

static const float TURN = 6.2831853f;

/* A note swells over this long, so that it does not click. */
static const float ATTACK_SECONDS = 0.004f;

static void play_note(const recipe *sound, float pitch, Sint16 *samples, size_t length)
{
    uint64_t dice = 1;
    float phase = 0;
    float hiss = 0;
    const float glide_per_sample = powf(sound->glide, 1 / (float)length);
    for (size_t i = 0; i < length; i++) {
        const float left = 1 - (float)i / (float)length;
        const float envelope = fminf((float)i / (ATTACK_SECONDS * SYNTH_RATE), 1) * left * left;
        const float drive = 1 + 8 * sound->buzz;
        const float tone = tanhf(drive * sinf(phase)) / tanhf(drive);
        const float openness = fminf(4 * TURN * pitch / SYNTH_RATE, 1);
        hiss += (dice_roll(&dice, -1, 1) / sqrtf(openness) - hiss) * openness;

        const float level = tone * (1 - sound->noise) + tanhf(1.5f * hiss) * sound->noise;
        samples[2 * i] = samples[2 * i + 1] =
            (Sint16)(level * envelope * sound->loudness * SDL_MAX_SINT16);
        phase = fmodf(phase + TURN * pitch / SYNTH_RATE, TURN);
        pitch *= glide_per_sample;
    }
}

Sint16 *synth_make(const recipe *sound, Uint32 *bytes)
{
    size_t notes = 1;
    while (notes < SYNTH_NOTES && sound->more_notes[notes - 1] != 0)
        notes++;
    const size_t length = (size_t)(sound->seconds * SYNTH_RATE);
    *bytes = (Uint32)(notes * length * 2 * sizeof(Sint16));

    Sint16 *samples = SDL_malloc(*bytes);
    for (size_t note = 0; samples && note < notes; note++) {
        const float semitones = note > 0 ? (float)sound->more_notes[note - 1] : 0;
        play_note(sound, sound->pitch * exp2f(semitones / 12), samples + 2 * note * length, length);
    }
    return samples;
}

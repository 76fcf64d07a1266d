/* Makes a short sound from a few numbers. */
#ifndef FOE_VIEW_SYNTH_H
#define FOE_VIEW_SYNTH_H

#include <SDL.h>

enum { SYNTH_RATE = 44100, SYNTH_NOTES = 5 };

typedef struct recipe {
    float pitch;   /* in hertz, at the start of the first note */
    float glide;   /* what the pitch is multiplied by over a note */
    float seconds; /* of each note */
    float buzz;    /* from 0, a sine, to 1, nearly a square */
    float noise;   /* the share that is hiss, filtered to follow the pitch */
    float loudness;
    int more_notes[SYNTH_NOTES - 1]; /* in semitones from the first; they end at a 0 */
} recipe;

/* Pairs of left and right, for SDL_free. Null when out of memory. */
Sint16 *synth_make(const recipe *sound, Uint32 *bytes);

#endif

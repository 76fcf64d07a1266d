/* Advice to the compiler and the processor. None of it changes a result. */
#ifndef FOE_SPACE_WIDE_H
#define FOE_SPACE_WIDE_H

#include <stdint.h>

/*
 * A loop that is also compiled for wider vectors, which are used where the processor has them. Its
 * function must be static, or gcc exports it from a shared library.
 */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__)
#define FOE_WIDE __attribute__((target_clones("avx2", "default")))
#else
#define FOE_WIDE
#endif

#if defined(__GNUC__)
#define FOE_FETCH(address) __builtin_prefetch(address)
#else
#define FOE_FETCH(address) ((void)(address))
#endif

#endif

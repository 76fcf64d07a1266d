/* Advice to the compiler and the processor. None of it changes a result. */
#ifndef FOE_CORE_HINTS_H
#define FOE_CORE_HINTS_H

/* A HOT function takes into itself all that it calls, except what is kept APART or is COLD. */
#if defined(__GNUC__)
#define FOE_COLD __attribute__((cold, noinline))
#define FOE_INLINE static inline __attribute__((always_inline))
#define FOE_APART __attribute__((noinline))
#define FOE_HOT __attribute__((flatten))
#define FOE_RARELY(condition) __builtin_expect(!!(condition), 0)
#define FOE_PREFETCH(address) __builtin_prefetch(address)
#else
#define FOE_COLD
#define FOE_INLINE static inline
#define FOE_APART
#define FOE_HOT
#define FOE_RARELY(condition) (condition)
#define FOE_PREFETCH(address) ((void)(address))
#endif

#endif

// The workload in decide.h on Boost.MSM. MSM has no timers, so each row supplies a different kind:
//
//     msm           every enemy counts its timer down on every tick
//     msm-deadline  every enemy compares its deadline with the clock on every tick
//     msm-wheel     a timing wheel visits only the enemies that are due
//
// MSM gets its best case: flat machines in one array, called directly, with its message queue
// and exception handling turned off.
#include "wheel.h"

// Silence deprecation notes that MSM's own headers trigger.
#define BOOST_ALLOW_DEPRECATED_HEADERS
#define BOOST_BIND_GLOBAL_PLACEHOLDERS

#include <boost/msm/back/state_machine.hpp>
#include <boost/msm/front/functor_row.hpp>
#include <boost/msm/front/state_machine_def.hpp>
#include <vector>

namespace
{

namespace msm = boost::msm;
using msm::front::none;
using msm::front::Row;

struct Seen {
};
struct Lost {
};
struct InRange {
};
struct Hit {
};
struct Timeout {
};

// ---- Timers: start() gives the value an enemy stores, and fire() sends the timeouts due ----

struct CountdownTimers {
    // 1 while this tick's countdown is still to come, which must not shorten a new timer.
    static inline uint32_t pending_countdowns = 1;

    static uint16_t start(uint32_t /*id*/, uint32_t duration)
    {
        return duration > 0 ? duration + pending_countdowns : 0;
    }

    template <class Enemy> static void fire(std::vector<Enemy> &enemies)
    {
        pending_countdowns = 0;
        for (Enemy &enemy : enemies) {
            if (enemy.timer != 0 && --enemy.timer == 0)
                enemy.process_event(Timeout{});
        }
        pending_countdowns = 1;
    }
};

struct DeadlineTimers {
    static constexpr uint16_t NEVER = UINT16_MAX;

    static uint16_t start(uint32_t /*id*/, uint32_t duration)
    {
        return duration > 0 ? current_tick + duration : NEVER;
    }

    template <class Enemy> static void fire(std::vector<Enemy> &enemies)
    {
        const uint16_t now = current_tick;
        for (Enemy &enemy : enemies) {
            if (__builtin_expect(enemy.timer == now, 0))
                enemy.process_event(Timeout{});
        }
    }
};

struct WheelTimers {
    static uint16_t start(uint32_t id, uint32_t duration)
    {
        return wheel_start_timer(id, duration);
    }

    template <class Enemy> static void fire(std::vector<Enemy> &enemies)
    {
        wheel_slot *due = wheel_slot_at(current_tick);
        for (size_t i = 0, count = due->count; i < count; i++) {
            Enemy &enemy = enemies[due->ids[i]];
            if (enemy.timer == current_tick)
                enemy.process_event(Timeout{});
        }
        due->count = 0;
    }
};

// ---- The state machine ----

template <stage Which> struct In : msm::front::state<> {
    template <class Event, class Enemy> void on_entry(const Event & /*event*/, Enemy &enemy)
    {
        tally_entry(enemy.id, Which);
        enemy.timer = Enemy::Timers::start(enemy.id, DURATIONS[Which]);
    }

    template <class Event, class Enemy> void on_exit(const Event & /*event*/, Enemy & /*enemy*/)
    {
        tally_exit(Which);
    }
};

struct IfSees {
    template <class Event, class Enemy, class Source, class Target>
    bool operator()(const Event & /*event*/, Enemy &enemy, Source & /*from*/, Target & /*to*/) const
    {
        return enemy.sees;
    }
};

template <class TimerKind> struct Brain : msm::front::state_machine_def<Brain<TimerKind>> {
    using Timers = TimerKind;
    using initial_state = In<IDLE>;
    using no_exception_thrown = int;
    using no_message_queue = int;

    uint32_t id = 0;
    uint16_t timer = 0;
    bool sees = false;

    // MSM tries rows from the bottom up, so a guarded row follows its fallback.
    // clang-format off
    struct transition_table : boost::mpl::vector<
        Row<In<IDLE>,    Seen,    In<CHASE>>,
        Row<In<IDLE>,    Hit,     In<STUNNED>>,
        Row<In<CHASE>,   Lost,    In<SEARCH>>,
        Row<In<CHASE>,   InRange, In<WINDUP>>,
        Row<In<CHASE>,   Hit,     In<STUNNED>>,
        Row<In<WINDUP>,  Timeout, In<ACTIVE>>,
        Row<In<WINDUP>,  Hit,     In<STUNNED>>,
        Row<In<ACTIVE>,  Timeout, In<RECOVER>>,
        Row<In<ACTIVE>,  Hit,     In<STUNNED>>,
        Row<In<RECOVER>, Timeout, In<SEARCH>>,
        Row<In<RECOVER>, Timeout, In<CHASE>, none, IfSees>,
        Row<In<RECOVER>, Hit,     In<STUNNED>>,
        Row<In<STUNNED>, Timeout, In<SEARCH>>,
        Row<In<STUNNED>, Timeout, In<CHASE>, none, IfSees>,
        Row<In<SEARCH>,  Seen,    In<CHASE>>,
        Row<In<SEARCH>,  Timeout, In<IDLE>>,
        Row<In<SEARCH>,  Hit,     In<STUNNED>>> {};
    // clang-format on

    // An event with no row is ignored.
    template <class Event, class Enemy>
    void no_transition(const Event & /*event*/, Enemy & /*enemy*/, int /*state*/)
    {
    }
};

// ---- The rows ----

template <class Timers> struct Horde {
    using Enemy = msm::back::state_machine<Brain<Timers>>;

    static inline std::vector<Enemy> enemies;

    static void create(uint32_t enemy_count)
    {
        enemies.resize(enemy_count);
        for (uint32_t id = 0; id < enemy_count; id++) {
            enemies[id].id = id;
            enemies[id].start();
        }
        tally_clear();
        wheel_clear();
    }

    static uint64_t finish()
    {
        enemies = std::vector<Enemy>();
        return tally_checksum();
    }

    static void deliver(Enemy &enemy, stimulus_kind kind)
    {
        switch (kind) {
        case SEEN:
            enemy.sees = true;
            enemy.process_event(Seen{});
            break;
        case LOST:
            enemy.sees = false;
            enemy.process_event(Lost{});
            break;
        case IN_RANGE:
            enemy.process_event(InRange{});
            break;
        default: // HIT
            enemy.process_event(Hit{});
            break;
        }
    }

    static void tick(uint32_t now, const stimulus *stimuli, size_t count)
    {
        current_tick = now;
        for (size_t i = 0; i < count; i++)
            deliver(enemies[enemy_of(stimuli[i])], kind_of(stimuli[i]));
        Timers::fire(enemies);
    }

    static constexpr contender row(const char *name) noexcept
    {
        return {name, create, tick, finish};
    }
};

} // namespace

const contender msm_contenders[] = {
    Horde<CountdownTimers>::row("msm"),
    Horde<DeadlineTimers>::row("msm-deadline"),
    Horde<WheelTimers>::row("msm-wheel"),
    {},
};

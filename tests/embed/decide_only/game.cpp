#include "game.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace
{

constexpr float sight_range = 30;

// The one attack clip has events at these times, which foe knows nothing of.
constexpr float blow_time = 0.45f, follow_through_time = 0.6f, clip_length = 1;

void note_error(foe_result /*result*/, const char *message, void *game)
{
    static_cast<Game *>(game)->errors++;
    std::puts(message);
}

void note_state(foe_world *world, const foe_event *event, void *game)
{
    static_cast<Game *>(game)->history.insert(kind_of(world, event->subject) + " " +
                                              event->state->name);
}

} // namespace

float distance(foe_vec3 a, foe_vec3 b)
{
    return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z);
}

std::string kind_of(foe_world *world, foe_id id)
{
    return foe_archetype_name(world, foe_archetype_of(foe_find(world, id)));
}

Game::Game()
{
    foe_world_def def = foe_default_world_def();
    def.on_error = note_error;
    def.context = this;
    world_.reset(foe_world_create(&def));
    foe_listen(world(), FOE_EVENT_STATE_ENTERED, note_state, this);
    add_archetypes(world());
}

void Game::spawn(const char *archetype, foe_vec3 position)
{
    foe_spawn_def def = foe_default_spawn_def();
    def.user = entities.size();
    Entity &entity = entities.emplace_back(Entity{FOE_NO_ID, position, 0});
    entity.id = foe_spawn_with(world(), foe_find_archetype(world(), archetype), &def);
    entity.health = foe_get_health(world(), entity.id).max;
}

void Game::load_level()
{
    foe_world_clear(world()); // first, since the controllers exit and look at their entities
    entities.clear();
    history.clear();

    foe_actor_def def = foe_default_actor_def();
    def.health = 5000;
    entities.push_back({foe_spawn_actor(world(), &def), {0, 0, 0}, def.health});
    spawn("grunt", {12, 0, 5});
    spawn("ranged", {3, 0, 0});
    spawn("boss", {-20, 0, 8});
    spawn("wasp", {0, 9, -14});
}

// The game keeps health, and only reports what has become of it.
void Game::hurt(Entity &victim, float amount, foe_id attacker) const
{
    foe_event event{};
    event.type = FOE_EVENT_DAMAGED;
    event.amount = amount;
    event.source = attacker;
    foe_post(world(), victim.id, event);
    victim.health -= amount;
    if (victim.health <= 0)
        foe_send(world(), victim.id, FOE_EVENT_DIED);
}

void Game::sense(const Entity &enemy)
{
    const float gap = distance(enemy.position, player().position);
    if (gap < sight_range)
        foe_report_sighting(world(), enemy.id, {gap, player().position, false, player().id});
    else
        foe_send(world(), enemy.id, FOE_EVENT_TARGET_LOST); // foe drops one that tells nothing new
}

void Game::move(Entity &enemy, float seconds)
{
    const foe_vec3 to = player().position;
    foe_vec3 &at = enemy.position;
    const float gap = distance(at, to);
    const float share =
        std::min(enemy.speed * seconds, std::max(gap - enemy.stop_distance, 0.0f)) / gap;
    at = {at.x + (to.x - at.x) * share, at.y + (to.y - at.y) * share, at.z + (to.z - at.z) * share};
}

void Game::animate(Entity &enemy, float seconds) const
{
    if (!enemy.animation)
        return;
    const auto [entry, before] = *enemy.animation;
    const auto passes = [before = before, now = before + seconds](float time) {
        return before < time && time <= now;
    };
    enemy.animation->time += seconds;
    if (passes(blow_time))
        foe_advance_attack(world(), enemy.id, entry, FOE_PHASE_ACTIVE);
    if (passes(follow_through_time))
        foe_advance_attack(world(), enemy.id, entry, FOE_PHASE_RECOVERY);
    if (passes(clip_length))
        foe_finish_state(world(), enemy.id, entry);
}

void Game::frame(float seconds)
{
    for (Entity &entity : entities) {
        if (&entity != &player() && entity.health > 0) {
            sense(entity);
            move(entity, seconds);
            animate(entity, seconds);
        }
    }
    foe_world_advance(world(), seconds);
}

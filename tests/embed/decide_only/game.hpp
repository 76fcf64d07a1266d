// A 3D game in metres that keeps its own entities, health and animations. foe only decides.
#pragma once

#include <foe/brains.h>

#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <string>

struct Animation {
    foe_entry entry; // of the attack, so that foe ignores an event that comes too late
    float time;
};

struct Entity {
    foe_id id;
    foe_vec3 position;
    float health;
    float speed = 0, stop_distance = 0; // toward the player; set by the movement controller
    std::optional<Animation> animation{};
};

class Game
{
  public:
    Game();
    void load_level();
    void frame(float seconds);
    void hurt(Entity &victim, float amount, foe_id attacker) const;

    foe_world *world() const
    {
        return world_.get();
    }
    Entity &player()
    {
        return entities.front();
    }

    // NOLINTBEGIN(misc-non-private-member-variables-in-classes): a game's plain data
    std::deque<Entity> entities;
    std::set<std::string> history; // such as "grunt chase" and "boss slam hit"
    int errors = 0;
    // NOLINTEND(misc-non-private-member-variables-in-classes)

  private:
    void spawn(const char *archetype, foe_vec3 position);
    void sense(const Entity &enemy);
    void move(Entity &enemy, float seconds);
    void animate(Entity &enemy, float seconds) const;

    std::unique_ptr<foe_world, decltype(&foe_world_destroy)> world_{nullptr, foe_world_destroy};
};

float distance(foe_vec3 a, foe_vec3 b);
std::string kind_of(foe_world *world, foe_id id);

void add_archetypes(foe_world *world);
extern const foe_controller walk_controller, animate_controller;
extern const foe_brain wasp_brain;

// The game's own controllers. Each only sets its entity going, or stops it.
#include "game.hpp"

#include <cstddef>

namespace
{

struct Walk {
    float speed, stop_distance;
};

const foe_setting walk_settings[] = {
    FOE_SETTING(Walk, speed, FOE_UNIT_SPEED, -20, 20, 3, "Toward the player; below 0, away."),
    FOE_SETTING(Walk, stop_distance, FOE_UNIT_LENGTH, 0, 50, 1, "It comes no nearer."),
    {},
};

constexpr float damage = 10;

Game &game_of(const foe_control *control)
{
    return *static_cast<Game *>(foe_world_def_of(control->world)->context);
}

Entity &entity_of(const foe_control *control)
{
    return game_of(control).entities[foe_get_user(control->world, control->id)];
}

void set_off(const foe_control *control)
{
    const auto *settings = static_cast<const Walk *>(control->settings);
    entity_of(control).speed = settings->speed;
    entity_of(control).stop_distance = settings->stop_distance;
}

void halt(const foe_control *control)
{
    entity_of(control).speed = 0;
}

void start_clip(const foe_control *control)
{
    entity_of(control).animation = {control->entry, 0};
}

void stop_clip(const foe_control *control)
{
    entity_of(control).animation.reset();
}

void land_blow(const foe_control *control)
{
    Game &game = game_of(control);
    const Entity &self = entity_of(control);
    if (control->phase != FOE_PHASE_ACTIVE ||
        distance(self.position, game.player().position) > control->attack->range)
        return;
    game.hurt(game.player(), damage, self.id);
    game.history.insert(kind_of(control->world, self.id) + " " + control->attack->name + " hit");
}

} // namespace

const foe_controller walk_controller = []() noexcept {
    foe_controller self{};
    self.name = "walk";
    self.role = FOE_ROLE_MOVEMENT;
    self.settings = walk_settings;
    self.enter = set_off;
    self.exit = halt;
    return self;
}();

const foe_controller animate_controller = []() noexcept {
    foe_controller self{};
    self.name = "animate";
    self.role = FOE_ROLE_ATTACK;
    self.enter = start_clip;
    self.phase = land_blow;
    self.exit = stop_clip;
    return self;
}();

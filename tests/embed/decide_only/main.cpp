// Plays one level twice, with uneven frames, and checks what the enemies did.
#include "game.hpp"

#include <cstdio>
#include <random>

namespace
{

int failures = 0;

void expect(bool is_so, const std::string &what)
{
    std::printf("%s: %s\n", is_so ? "ok" : "FAILED", what.c_str());
    failures += is_so ? 0 : 1;
}

void expect_seen(const Game &game, std::initializer_list<const char *> happenings)
{
    for (const char *happening : happenings)
        expect(game.history.count(happening) > 0, happening);
}

void play(Game &game, float seconds, std::minstd_rand &dice)
{
    std::uniform_real_distribution<float> frame_time(1.0f / 240, 1.0f / 15);
    while (seconds > 0) {
        const float frame = frame_time(dice);
        game.frame(frame);
        seconds -= frame;
    }
}

void play_level(Game &game, std::minstd_rand &dice)
{
    play(game, 20, dice);
    expect_seen(game,
                {"grunt alert", "grunt chase", "grunt swing hit", "ranged flee", "ranged arrow hit",
                 "boss boulder hit", "boss slam hit", "wasp sting hit", "wasp flee"});

    Entity &grunt = game.entities[1];
    game.hurt(grunt, 25, game.player().id);
    game.hurt(game.entities[3], 250, game.player().id);
    play(game, 0.3f, dice);
    expect(!grunt.animation && grunt.speed == 0, "a stun stops the grunt and its animation");
    game.hurt(grunt, grunt.health, game.player().id);
    play(game, 2, dice);
    expect_seen(game, {"grunt stunned", "grunt dead", "boss roar"});
    expect(foe_get_health(game.world(), game.player().id).current == game.player().health,
           "foe knows the health that the game keeps");
}

} // namespace

int main()
{
    Game game;
    std::minstd_rand dice; // NOLINT(cert-msc32-c,cert-msc51-cpp): the same frames on every run
    game.load_level();
    play_level(game, dice);

    const foe_id old_boss = game.entities[3].id;
    game.load_level();
    expect(!foe_exists(game.world(), old_boss), "an id from the last level reaches nobody");
    play_level(game, dice);

    game.player().position.y = 100;
    play(game, 5, dice);
    expect_seen(game, {"ranged search", "boss search", "boss return"});
    expect(game.errors == 0, "foe reported no error");
    return failures == 0 ? 0 : 1;
}

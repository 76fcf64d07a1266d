# The grunt's brain in a body that flies over walls, and drops on its target.
name: diver
extends: grunt
health: 25
heavy_hit: 10
body: {radius: 10, mass: 0.6, flies: true}
senses:
  sight_range: 300
  lose_range: 460
  give_up_delay: 4
states:
  patrol: {controller: wander, speed: 80}
  chase: {controller: keep_distance, speed: 170, nearest: 90, farthest: 150, strafe_speed: 90}
  # It glides on as it winds up, which takes it clear of a wall that it has just crossed.
  attack: {controller: pursue, speed: 40}
attacks:
  swing: null
  dive:
    controller: dive
    range: 180
    windup: 0.6
    active: 0.35
    recovery: 0.8
    cooldown: 1.8
    aim_lock: 0.1
    damage: 12
    radius: 36
game: {color: "#b5e04a", shape: wings}

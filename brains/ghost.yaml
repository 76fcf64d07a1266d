# The direct ghost, which heads straight for its target. Its cage is the home of its spawn.
name: ghost
brain: ghost
health: 40
body: {radius: 12}
senses:
  sight_range: 480
  view_angle: 360
  give_up_delay: 86400 # once it has seen a target, walls do not hide it
states:
  scatter: {controller: maze_scatter, speed: 110, across: 1, down: 0}
  chase: {controller: maze_chase, speed: 125}
  frightened: {controller: maze_flee, speed: 75}
  eaten: {controller: maze_return, speed: 240}
attacks:
  touch:
    controller: melee
    range: 40
    arc: 360
    windup: 0.25
    active: 0.1
    recovery: 0.3
    cooldown: 1
    damage: 10
game: {color: "#ff6b7d", shape: ghost}

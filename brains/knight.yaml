name: knight
extends: grunt
brain: knight
health: 80
heavy_hit: 40
body: {radius: 14, mass: 4}
steering: {turn_speed: 150}
defence: {controller: shield, arc: 140}
states:
  patrol: {speed: 55}
  chase: {speed: 115}
  brace: {controller: pursue, speed: 45, stop_distance: 44}
  stunned: {duration: 1.4}

# It rests in Brace, so its attacks need no cooldowns.
attacks:
  swing: null
  slash:
    controller: melee
    range: 54
    windup: 0.5
    recovery: 0.5
    cooldown: 0
    damage: 8
    knockback: 60
  backhand:
    controller: melee
    range: 54
    windup: 0.3
    recovery: 0.5
    cooldown: 0
    damage: 8
    knockback: 60
    arc: 160
  thrust:
    controller: melee
    range: 54
    windup: 0.45
    recovery: 0.8
    cooldown: 0
    damage: 16
    knockback: 420
    arc: 30
game: {color: "#b8c4d6", shape: helmet}

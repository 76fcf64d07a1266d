# The grunt's brain, with a long straight rush in place of the swing.
name: charger
extends: grunt
health: 60
heavy_hit: 30
body: {radius: 14, mass: 3}
senses:
  sight_range: 280
  lose_range: 420
states:
  patrol: {speed: 55}
  chase: {controller: keep_distance, speed: 110, nearest: 110, farthest: 190, strafe_speed: 30}
attacks:
  swing: null
  rush:
    controller: charge
    range: 220
    windup: 0.7
    active: 0.45
    recovery: 1
    cooldown: 1.6
    aim_lock: 0.3
    damage: 18
game: {color: "#c8683a", shape: horns}

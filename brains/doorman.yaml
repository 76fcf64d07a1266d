# A sentinel with shorter sight, and a jab.
name: doorman
extends: sentinel
body: {radius: 10}
senses:
  sight_range: 120
  lose_range: 180
states:
  patrol: {speed: 40, radius: 48}
  chase: {speed: 70}
attacks:
  jab:
    controller: melee
    range: 30
    windup: 0.35
    recovery: 0.4
    cooldown: 0.6
    damage: 10
game: {color: "#d9b36c", shape: diamond}

name: bomber
extends: grunt
brain: bomber
health: 20
grudge: 0
body: {radius: 10}
states:
  chase: {controller: pursue, speed: 165}

# It survives its first blast, and lies open to those it hurt. Its second kills it.
attacks:
  swing: null
  blast:
    controller: blast
    range: 44
    windup: 0.7
    recovery: 2.5
    cooldown: 0
    tokens: 0
    radius: 80
    damage: 15
    self_damage: 10
game: {color: "#ff8c1a", shape: mine}

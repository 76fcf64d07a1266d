# The boss's second phase: quicker, readier to close in, and with a leap.
name: boss_enraged
extends: boss
next_phase: null
states:
  chase: {speed: 150}
attacks:
  slam: {windup: 0.55, range: 120}
  beam: {windup: 0.7, cooldown: 2.5}
  charge: {windup: 0.6, cooldown: 3}
  summon: {archetype: ranged, count: 1, limit: 2}
  dive:
    controller: dive
    min_range: 130
    range: 400
    windup: 0.6
    active: 0.45
    recovery: 0.8
    cooldown: 5
    aim_lock: 0.1
    tokens: 0
    damage: 22
    radius: 70
options:
  close_in: {weight: 0.52}
  dive:
    attack: dive
    weight: 0.95
    considerations:
      distance: {curve: bell, from: 100, to: 440, width: 0.35}
      time_since_use: {curve: linear, from: 0, to: 9}
game: {color: "#ff4fa3", shape: sun, title: "The Warden, enraged"}

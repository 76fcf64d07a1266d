name: boss
brain: boss
health: 600
low_health: 0.5
next_phase: boss_enraged
poise: 130
tokens: 6
body: {radius: 26, mass: 12}
steering: {turn_speed: 300}
senses:
  sight_range: 520
  lose_range: 900
  view_angle: 360
  give_up_delay: 8
  ally_range: 320
states:
  chase: {controller: pursue, speed: 115}
  keep_away: {controller: keep_distance, speed: 105, nearest: 220, farthest: 320, strafe_speed: 55}
  search: {controller: search, speed: 90, duration: 5}
  return: {controller: return}
  stunned: {duration: 0.9}

# A boss waits for nobody, so its attacks take no tokens.
attacks:
  slam:
    controller: slam
    range: 105
    windup: 0.7
    active: 0.1
    recovery: 0.7
    cooldown: 1.5
    tokens: 0
    damage: 22
  beam:
    controller: beam
    min_range: 150
    range: 520
    windup: 0.9
    active: 0.6
    recovery: 0.6
    cooldown: 3.5
    aim_lock: 0.3
    tokens: 0
    damage: 7
    width: 22
  charge:
    controller: charge
    min_range: 110
    range: 330
    windup: 0.75
    active: 0.5
    recovery: 0.9
    cooldown: 4
    aim_lock: 0.3
    tokens: 0
    damage: 20
  summon:
    controller: summon
    range: 900
    windup: 0.9
    active: 0.1
    recovery: 0.5
    cooldown: 10
    tokens: 0
    archetype: grunt
    count: 2
    limit: 3

# An option that names an attack scores zero until that attack is ready.
options:
  close_in:
    state: chase
    weight: 0.45
    considerations:
      distance: {curve: linear, from: 0, to: 360, low: 0.5}
      target_health: {curve: linear, from: 1, to: 0, low: 0.7}
  keep_away:
    state: keep_away
    weight: 0.62
    considerations:
      allies_near: {curve: linear, from: 0, to: 2, low: 0.2}
      distance: {curve: logistic, from: 520, to: 120}
      line_of_sight: {curve: step}
  slam:
    attack: slam
    considerations:
      distance: {curve: polynomial, from: 130, to: 60, exponent: 0.5}
  beam:
    attack: beam
    weight: 0.9
    considerations:
      distance: {curve: logistic, from: 100, to: 420}
      time_since_use: {curve: linear, from: 0, to: 7}
  charge:
    attack: charge
    weight: 0.9
    considerations:
      distance: {curve: bell, from: 60, to: 380, width: 0.28}
      time_since_use: {curve: linear, from: 0, to: 8}
  summon:
    attack: summon
    weight: 0.95
    considerations:
      allies_near: {curve: linear, from: 2, to: 0}
      minions: {curve: step, from: 4, to: 0}
      health: {curve: linear, from: 1, to: 0.7, low: 0.45}
game: {color: "#a66cff", shape: crown, title: The Warden}

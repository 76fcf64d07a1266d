name: ranged
brain: ranged
health: 30
poise: 20
near_range: 100
far_range: 170
body: {radius: 11}
senses:
  sight_range: 320
  lose_range: 460
  give_up_delay: 3
states:
  patrol: {controller: wander, speed: 50}
  chase: {controller: keep_distance, speed: 120, nearest: 180, farthest: 270}
  flank: {controller: pursue, speed: 135, stop_distance: 270}
  press: {controller: pursue, speed: 150, stop_distance: 70}
  flee: {controller: flee, speed: 165, safe_distance: 200, duration: 1.2}
  search: {controller: search, speed: 100, duration: 4}
  return: {controller: return}
attacks:
  volley:
    controller: projectile
    range: 320
    windup: 0.55
    active: 0.3
    recovery: 0.3
    cooldown: 1.4
    aim_lock: 0.15
    damage: 5
    burst: 3
    scatter: 2
    lead: true
game: {color: "#f2c14e", shape: triangle}

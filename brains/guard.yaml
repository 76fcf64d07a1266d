name: guard
extends: grunt
brain: guard
health: 60
low_health: 0.35
senses:
  sight_range: 260
  lose_range: 320
  notice_time: 0.8
  give_up_delay: 1
  corpse_range: 220
states:
  patrol: {speed: 50, radius: 32, pause: 2}
  wary: {controller: stand}
  flee: {controller: flee, speed: 175, safe_distance: 400, duration: 4}
  return: {controller: return}
game: {color: "#5b8def", shape: pentagon}

name: grunt
brain: grunt
health: 40
heavy_hit: 20
grudge: 4
body: {radius: 12}
senses:
  sight_range: 240
  lose_range: 380
states:
  patrol: {controller: patrol, speed: 70}
  alert: {controller: stand}
  chase: {controller: circle, speed: 145}
  search: {controller: search, speed: 110, duration: 4}
  stunned: {duration: 0.6}
attacks:
  swing:
    controller: melee
    range: 44
    windup: 0.4
    active: 0.1
    recovery: 0.4
    cooldown: 0.6
    damage: 10
game: {color: "#e8604c", shape: square}

name: shaman
extends: ranged
brain: shaman
health: 35
body: {acceleration: 3000}
senses:
  corpse_range: 260
  hurt_range: 260
  shot_range: 240
states:
  heal: {controller: heal, range: 320, amount: 15}
  revive: {controller: revive, range: 320}
  dodge: {controller: dodge}
attacks:
  volley: {windup: 0.4, active: 0.1, recovery: 0.2, cooldown: 2.5, burst: 1, damage: 6}
game: {color: "#4cd9a0", shape: star}

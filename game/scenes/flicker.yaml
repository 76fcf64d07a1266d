name: flicker
about: Why an enemy needs two ranges, and what happens with one.
hint: The moth hovers at the edge of its sight. Make the two ranges equal, and watch it flicker.
color: "#d59a5a"
endless: true
unarmed: true
lure: true
zoom: 0
show: [states, ranges, flips]
sliders:
  - {label: Chases inside, archetype: doorman, setting: senses.sight_range, from: 60, to: 200}
  - {label: Gives up beyond, archetype: doorman, setting: senses.lose_range, from: 60, to: 200}
  - {label: Waits before giving up, archetype: doorman, setting: senses.give_up_delay, from: 0, to: 2}
walls: |
  #####################################
  #...................................#
  #...................................#
  #...................................#
  #...................................#
  #...................................#
  #...................................#
  #...................................#
  #...................................#
  #...................................#
  #...................................#
  #...................................#
  #...................................#
  #...................................#
  #...................................#
  #...................................#
  #...................................#
  #...................................#
  #...................................#
  #...................................#
  #####################################
player: [33, 17]
spawns:
  - {archetype: doorman, at: [18, 10]}

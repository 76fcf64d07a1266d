name: maze
about: Four ghosts, each with its own way of hunting you.
hint: Eat every pellet. A big one frightens the ghosts, and then you can eat them too.
color: "#4f6bff"
lives: 3
health: 20
unarmed: true
hunted: true
zoom: 0
walls: |
  ###############################
  #*::::::::#:::::::::#::::::::*#
  #:###:###:#:#######:#:###:###:#
  #:::::::::::::::::::::::::::::#
  #:###:#:#####:###:#####:#:###:#
  #:::::#:::#:::::::::#:::#:::::#
  #####:###:#:#######:#:###:#####
  #:::::#:::::.......:::::#:::::#
  #:###:#:###.###=###.###:#:###:#
  #:::::::::#.#=====#.#:::::::::#
  #:###:###:#.#######.#:###:###:#
  #:::#:::::::.......:::::::#:::#
  ###:#:#:###:#######:###:#:#:###
  #:::::#:::#::::.::::#:::#:::::#
  #:#######:#:###:###:#:#######:#
  #*:::::::::::::::::::::::::::*#
  ###############################
player: [15, 13]
spawns:
  - {archetype: ghost, at: [15, 9], facing: 90}
  - {archetype: ghost_ambusher, at: [14, 9]}
  - {archetype: ghost_flanker, at: [16, 9], facing: 0}
  - {archetype: ghost_shy, at: [13, 9]}

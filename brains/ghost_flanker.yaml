# Comes at its target from the side.
name: ghost_flanker
extends: ghost
states:
  scatter: {across: 1, down: 1}
  chase: {aside: 128}
game: {color: "#8f9bff", shape: hooded_ghost}

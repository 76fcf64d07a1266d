# Turns away from a near target that faces it.
name: ghost_shy
extends: ghost
states:
  scatter: {across: 0, down: 1}
  chase: {shy_distance: 160}
game: {color: "#ffcf8a", shape: wisp}

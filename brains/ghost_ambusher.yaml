# Heads for where its target is going.
name: ghost_ambusher
extends: ghost
states:
  scatter: {across: 0, down: 0}
  chase: {ahead: 128}
game: {color: "#ffb3e6", shape: horned_ghost}

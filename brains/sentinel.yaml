# The classic first enemy. It has no attack: it only gives chase.
name: sentinel
brain: sentinel
health: 40
senses:
  sight_range: 180
  lose_range: 260
  view_angle: 360
  give_up_delay: 0
states:
  idle: {duration: 1}
  patrol: {controller: patrol, speed: 85, pause: 0}
  chase: {controller: pursue, speed: 145}
game: {color: "#7fd1c7", shape: hexagon}

"""What every screen is built on: the canvas, input, the services and the way to other screens."""

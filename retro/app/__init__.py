"""The running game, with time and chance as inputs."""

"""Reads a .dmn file as it is, and refuses by name what is not supported."""

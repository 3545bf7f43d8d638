"""The commands of whoever publishes rules."""

"""The commands that read the logs and replay rulings."""

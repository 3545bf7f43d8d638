"""Use cases that make, log and replay rulings."""

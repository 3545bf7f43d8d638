"""The routes for health, metrics and the shared index."""

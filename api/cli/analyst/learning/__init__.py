"""The commands that learn rules from data."""

"""The commands that import, score, export and erase customers' records."""

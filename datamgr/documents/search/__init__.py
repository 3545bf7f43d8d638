"""Finds and ranks the passages that answer a question."""

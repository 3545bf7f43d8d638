"""Stores documents in SQL and their vectors in Chroma."""

"""Reads the values of facts from a message."""

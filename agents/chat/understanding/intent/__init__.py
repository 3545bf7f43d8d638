"""Finds what a message asks for: its intent, and its topic or service."""

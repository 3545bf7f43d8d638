"""Reasoning over facts that nobody gave: what could the ruling be, and what would settle it?"""

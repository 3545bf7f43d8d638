"""Patterns across the records of one customer."""

"""Ties rules to the words that they cite."""

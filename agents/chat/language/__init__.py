"""Finds words, listed phrases, numbers and dates in English text, with no model."""

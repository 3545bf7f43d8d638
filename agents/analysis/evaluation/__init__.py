"""Measures a workspace against cases whose right answers are known."""

"""Measurements and trials of faults, whose figures are in docs/figures.md."""

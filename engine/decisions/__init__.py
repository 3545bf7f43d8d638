"""Decisions, and the evaluation of one case against them."""

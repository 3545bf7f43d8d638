"""Runs a population through two rulebooks, and reports who gains, who loses and what it costs."""

"""Gherkin scenarios: running them, and finding what they leave unpinned."""

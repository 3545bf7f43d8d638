"""Compares two rulebooks by meaning: the cases whose ruling changes, each with an example that was run."""

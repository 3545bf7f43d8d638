"""Reads the files of a rulebook, and reports every mistake in them with its place."""

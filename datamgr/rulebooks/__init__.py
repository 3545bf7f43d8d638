"""Stored rulebooks, the history of which was live, and the analysts' draft."""

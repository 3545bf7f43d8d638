"""A conversation: what it remembers, and how each message gets its answer."""

"""Writes what has been learnt as rule files, which an analyst must review."""

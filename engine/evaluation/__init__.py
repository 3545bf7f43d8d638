"""Evaluates one case whose facts are known."""

"""Authenticates the sender of a request, and checks their roles."""

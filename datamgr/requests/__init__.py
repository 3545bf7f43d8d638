"""Stored requests, and their delivery to the webhook."""

"""Turns a message into commands: two readers, and the agreement between them."""

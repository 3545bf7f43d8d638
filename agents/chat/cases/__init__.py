"""Answers the current case of a conversation with its rulings, a condition or a question."""

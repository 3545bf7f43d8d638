"""The use cases, and the chat that reaches them from a conversation."""

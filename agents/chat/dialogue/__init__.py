"""The state of a conversation, the commands that change it, and what to say next."""

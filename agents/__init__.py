"""The use cases, and the router, agent and composer that reach them from a conversation."""

"""Replies for the agent to edit and send: written from the verdicts, or by a model and then checked."""

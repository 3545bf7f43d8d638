"""The client of a language model: its settings, the masking of personal data, and the tools that it is offered."""

"""The client of a language model: its settings, masking, tool schemas, and the check of a draft."""

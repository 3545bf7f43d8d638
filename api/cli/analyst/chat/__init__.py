"""The commands that measure chat and search, and review feedback."""

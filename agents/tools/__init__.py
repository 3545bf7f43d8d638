"""The use cases as plain typed functions. Every door calls these."""

"""The commands that check, test and try rule files."""

"""Writes a decision out again, as YAML or as a sheet, with no change in meaning."""

"""Finds the decision tables in a sheet that was made for another rule engine, and drafts their bindings."""

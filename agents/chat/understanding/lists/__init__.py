"""Reads lists whose items have fields, such as the drivers on a policy or the lines of a bill."""

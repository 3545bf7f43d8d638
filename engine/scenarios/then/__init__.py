"""The Then steps."""

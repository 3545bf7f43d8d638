"""The commands of a business analyst."""

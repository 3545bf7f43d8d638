"""The routes of the analyst's studio."""

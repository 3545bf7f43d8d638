"""Spreadsheets and CSV files as people save them, read as text."""

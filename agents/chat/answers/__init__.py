"""Builds an answer from rulings, records and word-for-word quotations. No model writes any of it."""

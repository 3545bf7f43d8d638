"""Customers, and their policies, claims and contact events."""

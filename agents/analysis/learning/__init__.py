"""Learns from data: scorecards, the acceptance of offers, and whether either still holds."""

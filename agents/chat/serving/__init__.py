"""Serves what needs no ruling: requests, new claims, details of a policy, and the wrap-up."""

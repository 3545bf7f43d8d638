"""Reads whom a quote is for."""

"""Turns a file into a tree of sections and passages. It stores nothing."""

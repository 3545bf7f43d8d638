"""Stored conversations, the feedback on them, and the transcripts of panels."""

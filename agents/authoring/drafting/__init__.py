"""Drafts rules, facts and scenarios from a policy wording, for an analyst to review."""

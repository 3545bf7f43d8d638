"""The analyst's work on rules: checking, testing, the studio's draft, citations and publishing."""

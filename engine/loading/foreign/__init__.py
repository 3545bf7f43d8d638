"""Reads decisions from sheets that are not in Rulebound's own layout, such as those of a rating manual."""

"""The analyst's studio: a draft of the rules, what is wrong with it, and its way to being published."""

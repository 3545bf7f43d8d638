"""The language of rules: FEEL expressions, unary tests and the text of a reason."""

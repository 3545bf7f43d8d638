"""Plain English with no model: words, listed phrases, numbers and dates."""

"""Facts: their declarations, and their values as people type them."""

"""Policy documents: read into a tree of clauses, stored, cited and searched."""

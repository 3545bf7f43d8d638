"""A person's review of the tables that were found in a document."""

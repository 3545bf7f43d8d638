"""Use cases that read and change a customer's records."""

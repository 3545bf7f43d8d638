"""The commands that ingest, search and review documents."""

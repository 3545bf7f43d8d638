"""The routes for documents and the log of rulings."""

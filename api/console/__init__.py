"""The web console: its pages, and the routes that only they call. Those routes are not public."""

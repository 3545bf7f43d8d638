"""What every route shares: bodies, replies, errors, streams and metrics."""

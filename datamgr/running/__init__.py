"""What running servers share: their heartbeats, their jobs and their kept replies."""

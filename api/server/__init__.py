"""The state and the background work of a running server, which HTTP and MCP share."""

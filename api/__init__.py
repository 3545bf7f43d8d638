"""The ways into Rulebound: HTTP, the web console, MCP, the command line and the pytest plugin."""

"""The use cases as plain typed functions. HTTP, MCP, the command line and chat all call these."""

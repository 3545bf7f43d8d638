"""The Model Context Protocol (MCP) server, which offers rulings and documents to other programs' models."""

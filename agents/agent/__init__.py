"""The LangChain agent. It listens and fetches; nothing that it says becomes an answer."""

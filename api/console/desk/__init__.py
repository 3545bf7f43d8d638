"""The routes and the cards of the agent's desk."""

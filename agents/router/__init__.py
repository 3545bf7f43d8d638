"""The fast router: finds what a message asks for and the facts in it, from the workspace alone."""

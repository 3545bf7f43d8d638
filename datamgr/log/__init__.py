"""The log of rulings: each is stored before anybody sees it, and is later sealed into a chain."""
